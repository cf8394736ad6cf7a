//! `rollover`, the operator's command. `docs/operating.md` and `docs/bank.md` are its manual.

mod admin;
mod commands;
mod list;
mod parallel;
mod picture;
mod plan;
mod project;
mod report;
mod secrets;
mod term;
mod upload;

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
    /// Check, import, export, list and correct the items
    #[command(subcommand)]
    Bank(Bank),
    /// Make and replace the secrets
    #[command(subcommand)]
    Keys(commands::keys::Keys),
}

#[derive(Subcommand)]
enum Bank {
    /// Schedule a list's items, showing first what will change
    Import(commands::import::Args),
    /// Load the demo items, if the site has no bank yet
    Demo,
}

fn run(Cli { command, project }: Cli) -> anyhow::Result<()> {
    match command {
        Command::Bank(Bank::Import(args)) => commands::import::run(&project, &args),
        Command::Bank(Bank::Demo) => commands::demo::run(&project),
        Command::Keys(keys) => commands::keys::run(&project, &keys),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}", term::printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}
