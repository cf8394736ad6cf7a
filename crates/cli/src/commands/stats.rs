//! `stats`: players a day, and the puzzles by difficulty.

use anyhow::Result;
use planner::figures::{Figures, Played};
use rules::Schedule;

use crate::{admin::Admin, project::Project, report, term::say};

#[derive(clap::Args)]
pub struct Args {
    /// Print every day as CSV, for a spreadsheet
    #[arg(long)]
    csv: bool,
    /// Show every day and every puzzle
    #[arg(long, short, conflicts_with = "csv")]
    verbose: bool,
}

pub fn run(project: &Project, args: &Args) -> Result<()> {
    let admin = Admin::new(project)?;
    let status = admin.status()?;
    let bank = if status.uses_bank { admin.puzzles()? } else { Vec::new() };
    let figures = Figures::new(&bank, &admin.totals()?, Schedule::starting(status.first_puzzle_date));
    if args.csv {
        return Ok(figures.write_csv(std::io::stdout())?);
    }
    if figures.players.is_empty() {
        say!("Nobody has finished a game yet.");
    }
    let days = figures.players.iter().rev().map(|(date, games)| {
        let games: Vec<_> = games.iter().map(|(game, players)| format!("{game} {players}")).collect();
        format!("{date}  {}", games.join(", "))
    });
    let most = report::most(args.verbose);
    report::section("Players, newest day first", &days.collect::<Vec<_>>(), most);
    let puzzles: Vec<_> = figures.puzzles.iter().map(describe).collect();
    report::section("Puzzles, hardest first", &puzzles, most);
    let easiest: Vec<_> = puzzles.into_iter().skip(most).rev().take(most).collect();
    report::section("The easiest", &easiest, most);
    Ok(())
}

fn describe(puzzle: &Played) -> String {
    let Played { number, date, name, played, win_rate, currency, .. } = puzzle;
    let guesses = puzzle.mean_guesses.map(|mean| format!(" in {mean:.1} guesses")).unwrap_or_default();
    let thought = puzzle.thought.map(|thought| format!(", thought to cost {}", currency.format(thought)));
    let price = currency.format(puzzle.price) + &thought.unwrap_or_default();
    format!("#{number} {date}  {:.0}% of {played} won{guesses}  {name}, {price}", win_rate * 100.0)
}
