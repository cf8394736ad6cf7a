//! `rollover`, the operator's command. `docs/operating.md` and `docs/bank.md` are its manual.

mod admin;
mod backup;
mod choices;
mod commands;
mod list;
mod parallel;
mod picture;
mod project;
mod report;
mod secrets;
mod term;
mod upload;
mod which;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::project::Project;

/// Runs a Rollover site: the local one, or with --remote the deployed one.
#[derive(Parser)]
#[command(name = "rollover", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    project: Project,
}

#[derive(Subcommand)]
enum Command {
    /// Check, import, export, list and mend the items
    #[command(subcommand)]
    Bank(Bank),
    /// Fetch the photos that the items link to
    #[command(subcommand)]
    Photos(Photos),
    /// Show how the site is doing; fails when it needs a person
    Status,
    /// Show players a day, and which puzzles were hard or easy
    Stats(commands::stats::Args),
    /// Choose who may run the game from a browser, at /admin
    #[command(subcommand)]
    Editors(commands::editors::Editors),
    /// Look for items in public/; with --remote, for those in the deployed database too
    Scan,
    /// Make and replace the secrets
    #[command(subcommand)]
    Keys(commands::keys::Keys),
    /// Make Sudoku boards from codes, and grade boards; needs no site
    #[command(subcommand)]
    Sudoku(commands::sudoku::Sudoku),
}

#[derive(Subcommand)]
enum Bank {
    /// Read a list and its photos, and report every fault; needs no site
    Check(list::Source),
    /// Schedule a list's items, showing first what will change
    Import(commands::import::Args),
    /// Save the whole bank as a CSV file, with its photos and daily totals beside it
    Export(commands::export::Args),
    /// Show the schedule, prices included
    List(commands::list::Args),
    /// Correct a puzzle's name, price or photo, on any day
    Correct(commands::correct::Args),
    /// Put an open puzzle on another day, shifting those between, or bring back a withdrawn one
    Move(commands::shift::Args),
    /// Take a puzzle out of play, and leave its day empty
    Withdraw(commands::withdraw::Args),
    /// Load the demo items, if the site has no bank yet
    Demo,
}

#[derive(Subcommand)]
enum Photos {
    /// Fetch, turn, resize and store every linked photo that still needs it
    Sync(commands::sync::Args),
}

fn run(Cli { command, project }: Cli) -> anyhow::Result<()> {
    match command {
        Command::Bank(Bank::Check(source)) => commands::check::run(&project, &source),
        Command::Bank(Bank::Import(args)) => commands::import::run(&project, &args),
        Command::Bank(Bank::Export(args)) => commands::export::run(&project, &args),
        Command::Bank(Bank::List(args)) => commands::list::run(&project, &args),
        Command::Bank(Bank::Correct(args)) => commands::correct::run(&project, &args),
        Command::Bank(Bank::Move(args)) => commands::shift::run(&project, &args),
        Command::Bank(Bank::Withdraw(args)) => commands::withdraw::run(&project, &args),
        Command::Bank(Bank::Demo) => commands::demo::run(&project),
        Command::Photos(Photos::Sync(args)) => commands::sync::run(&project, &args),
        Command::Status => commands::status::run(&project),

        Command::Stats(args) => commands::stats::run(&project, &args),
        Command::Editors(editors) => commands::editors::run(&project, &editors),
        Command::Scan => commands::scan::run(&project),
        Command::Keys(keys) => commands::keys::run(&project, &keys),
        Command::Sudoku(sudoku) => commands::sudoku::run(&sudoku),
    }
}

fn main() -> ExitCode {
    #[expect(deprecated, reason = "it lacks only post-quantum key exchange, and spares a minute of compiling")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}", term::printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}
