//! `bank list`.

use anyhow::Result;
use protocol::Puzzle;
use rules::{Day, LiveDays, Schedule};

use crate::{
    admin::Admin,
    project::Project,
    report,
    term::{count, say},
};

#[derive(clap::Args)]
pub struct Args {
    /// The first day to show [default: today]
    #[arg(long, value_name = "DATE")]
    from: Option<Day>,
    /// The last day to show
    #[arg(long, value_name = "DATE")]
    to: Option<Day>,
    /// Show past days too
    #[arg(long, conflicts_with = "from")]
    all: bool,
}

pub fn run(project: &Project, args: &Args) -> Result<()> {
    let admin = Admin::new(project)?;
    let (status, bank) = (admin.bank_status()?, admin.puzzles()?);
    let schedule = Schedule::starting(status.first_puzzle_date);
    let from =
        args.from.or((!args.all && args.to.is_none_or(|to| to >= status.days.today)).then_some(status.days.today));
    let is_shown =
        |puzzle: &&Puzzle| from.is_none_or(|from| puzzle.date >= from) && args.to.is_none_or(|to| puzzle.date <= to);
    let shown: Vec<_> = bank.iter().filter(is_shown).collect();
    if !shown.is_empty() {
        say!("{:>17}  {:<9}  {:<7}  {:>12}  Item", "Puzzle", "State", "Photo", "Price");
    }
    for puzzle in &shown {
        let (day, price) = (report::day(schedule, puzzle.date), report::price(puzzle));
        say!(
            "{day:>17}  {:<9}  {:<7}  {price:>12}  {}",
            state(puzzle, status.days),
            photo(puzzle),
            report::item(puzzle)
        );
    }
    let kind = if status.has_real_bank || bank.is_empty() { "puzzle" } else { "demo puzzle" };
    let others = if shown.len() < bank.len() { " Add --all, with no dates, to see the rest." } else { "" };
    say!("Showing {} of {}.{others}", indicatif::HumanCount(shown.len() as u64), count(bank.len(), kind));
    Ok(())
}

fn state(puzzle: &Puzzle, now: LiveDays) -> &'static str {
    match puzzle.date {
        _ if puzzle.withdrawn => "withdrawn",
        date if now.is_over(date) => "over",
        date if date == now.today => "today",
        date if now.is_frozen(date) => "frozen",
        _ => "open",
    }
}

fn photo(puzzle: &Puzzle) -> &'static str {
    match (&puzzle.photo, &puzzle.source) {
        (Some(photo), _) if photo.raw => "unsized",
        (Some(_), _) => "stored",
        (None, Some(_)) => "link",
        (None, None) => "none",
    }
}
