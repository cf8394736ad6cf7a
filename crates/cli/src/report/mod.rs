//! Puts lists, plans and banks into words. A long report leads with its counts, and shows the first lines of each part.

pub mod outlook;
pub mod plan;
pub mod reading;

use protocol::Puzzle;
use rules::{Day, Schedule};

use crate::{project::Project, term::say};

/// How many lines of a long list are shown.
pub const BRIEF: usize = 10;

pub fn title(name: &str, package: Option<&str>) -> String {
    package.map_or_else(|| name.to_owned(), |package| format!("{name} ({package})"))
}

pub fn item(puzzle: &Puzzle) -> String {
    title(&puzzle.name, puzzle.package.as_deref())
}

/// The item and its price.
pub fn full(puzzle: &Puzzle) -> String {
    format!("{}, {}", item(puzzle), price(puzzle))
}

/// `#1122 2026-10-15`.
pub fn day(schedule: Schedule, date: Day) -> String {
    schedule.number_of(date).map_or_else(|| date.to_string(), |number| format!("#{number} {date}"))
}

pub fn price(puzzle: &Puzzle) -> String {
    puzzle.currency.format(puzzle.price_cents)
}

/// The ways to give an empty day a puzzle, where `last` is the bank's last day.
pub fn how_to_fill(project: &Project, date: Day, last: Option<Day>) -> String {
    let import = format!("Add new items with {}", project.command("bank import FILE"));
    match last.filter(|last| *last > date) {
        Some(last) => format!(
            "{import}, or bring the last puzzle forward with {}.",
            project.command(&format!("bank move {last} {date}"))
        ),
        None => format!("{import}."),
    }
}

/// How many lines of a list to show.
pub fn most(verbose: bool) -> usize {
    if verbose { usize::MAX } else { BRIEF }
}

/// A heading, then the first `most` of its lines. No lines, no heading.
pub fn section(heading: &str, lines: &[String], most: usize) {
    if !lines.is_empty() {
        say!("{heading}:");
        lines.iter().take(most).for_each(|line| say!("  {line}"));
    }
    if lines.len() > most {
        say!("  and {} more", indicatif::HumanCount((lines.len() - most) as u64));
    }
}
