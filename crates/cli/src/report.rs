//! Puts plans and banks into words.

use std::collections::HashMap;

use bank::Row;
use protocol::{Puzzle, Refusal};
use rules::{Day, Schedule};

use crate::{
    plan::{Kind, Plan, Reason, Step},
    term::{count, say},
};

/// Fewer days of puzzles than this call for more items.
pub const SHORT_RUNWAY: usize = 30;
/// How many lines of a long list are shown.
pub const BRIEF: usize = 10;

pub fn title(name: &str, package: Option<&str>) -> String {
    package.map_or_else(|| name.to_owned(), |package| format!("{name} ({package})"))
}

pub fn item(puzzle: &Puzzle) -> String {
    title(&puzzle.name, puzzle.package.as_deref())
}

/// `#1122 2026-10-15`.
pub fn day(schedule: Schedule, date: Day) -> String {
    schedule.number_of(date).map_or_else(|| date.to_string(), |number| format!("#{number} {date}"))
}

pub fn price(puzzle: &Puzzle) -> String {
    puzzle.currency.format(puzzle.price_cents)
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

pub fn changes(plan: &Plan, schedule: Schedule, most: usize) {
    let arrivals = plan.steps.iter().filter(|step| matches!(step.kind, Kind::Add | Kind::Replace));
    let new_days: HashMap<_, _> = arrivals.filter_map(|step| Some((step.after.as_ref()?.key(), step.date))).collect();
    let line = |step: &Step| {
        let displaced = step.before.filter(|_| matches!(step.kind, Kind::Replace | Kind::Remove));
        let moved = displaced.and_then(|old| Some(format!("; {} moves to {}", item(old), new_days.get(&old.key())?)));
        format!("{}  {}{}", day(schedule, step.date), describe(step), moved.unwrap_or_default())
    };
    for (kind, verb, noun) in [
        (Kind::Add, "Add", "puzzle"),
        (Kind::Edit, "Change", "puzzle"),
        (Kind::Photo, "Set", "photo"),
        (Kind::Replace, "Replace", "puzzle"),
        (Kind::Remove, "Remove", "puzzle"),
    ] {
        let steps = plan.steps.iter().filter(|step| step.kind == kind);
        let lines: Vec<_> = steps.map(line).collect();
        section(&format!("{verb} {}", count(lines.len(), noun)), &lines, most);
    }
    let played: Vec<_> = plan.played.iter().map(|(row, date)| format!("{}: {date}", row_title(row))).collect();
    section(&format!("Already published, so not scheduled again, {}", count(played.len(), "row")), &played, most);
    left_out(plan);
    if plan.unchanged > 0 {
        say!("Unchanged: {}.", count(plan.unchanged, "row"));
    }
    let unlisted: Vec<_> =
        plan.unlisted.iter().map(|kept| format!("{}  {}", day(schedule, kept.date), item(kept))).collect();
    section(
        &format!("Not in this file, and kept unless you add --prune, {}", count(unlisted.len(), "puzzle")),
        &unlisted,
        most,
    );
}

pub fn left_out(plan: &Plan) {
    let lines: Vec<_> =
        plan.left_out.iter().map(|(row, reason)| format!("{}: {}", row_title(row), why(*reason))).collect();
    section(&format!("Leave out {}", count(lines.len(), "row")), &lines, usize::MAX);
    if plan.left_out.iter().any(|(_, reason)| matches!(reason, Reason::Renamed(_))) {
        say!(
            "To rename an item, run `bank correct DATE --name NAME --package SIZE`. If this file is your whole list, \
             --prune renames all those that are still to come. If they are two items, list both."
        );
    }
}

fn row_title(row: &Row) -> String {
    format!("row {}, {}", row.line, title(&row.name, row.package.as_deref()))
}

fn why(reason: Reason) -> String {
    match reason {
        Reason::Item(fault) => fault.to_string(),
        Reason::Day(date, Refusal::Frozen) => format!("{date} is frozen, so its item and price stay as they are"),
        Reason::Day(date, refusal) => format!("{refusal} ({date})"),
        Reason::Withdrawn(date) => format!("{date} was withdrawn, and stays so"),
        Reason::Published(date) => format!("{} (played on {date})", Refusal::Published),
        Reason::Renamed(date) => format!("it looks like the item of {date} under a new name"),
        Reason::Kept(date) => format!("the item on {date} keeps that day, because its own row is left out"),
    }
}

fn describe(step: &Step) -> String {
    let full = |puzzle: &Puzzle| {
        format!("{}, {}{}", item(puzzle), price(puzzle), if puzzle.withdrawn { ", withdrawn" } else { "" })
    };
    match (step.before, &step.after) {
        (Some(before), _) if step.kind == Kind::Photo => item(before),
        (Some(before), Some(after)) => {
            let has_new_photo = step.kind == Kind::Edit && (before.source != after.source || step.upload.is_some());
            let only_price = item(before) == item(after) && before.withdrawn == after.withdrawn;
            let after = if only_price { price(after) } else { full(after) };
            format!("{} -> {after}{}", full(before), if has_new_photo { ", new photo" } else { "" })
        }
        (before, after) => before.or(after.as_ref()).map(full).unwrap_or_default(),
    }
}

/// How far `bank`, in date order, lasts from `today`: its gaps, its repeats, and a warning when it is short.
pub fn outlook(bank: &[&Puzzle], today: Day) {
    let days: Vec<_> =
        bank.iter().filter(|puzzle| puzzle.date >= today && !puzzle.withdrawn).map(|puzzle| puzzle.date).collect();
    let Some(last) = days.last() else {
        return say!("Warning: there is no puzzle for today or any later day.");
    };
    say!(
        "From today on there {} {}, the last on {last}.",
        if days.len() == 1 { "is" } else { "are" },
        count(days.len(), "puzzle")
    );
    let lines: Vec<_> = gaps(&days, today)
        .map(|(from, to)| match to.days_since(from) {
            0 => from.to_string(),
            more => format!("{from} to {to} ({})", count(more as usize + 1, "day")),
        })
        .collect();
    section("Warning: these days have no puzzle", &lines, BRIEF);
    if days.len() < SHORT_RUNWAY {
        say!("Warning: that is under {SHORT_RUNWAY} days. Add more items soon.");
    }
    let mut times: HashMap<String, usize> = HashMap::new();
    bank.iter().for_each(|puzzle| *times.entry(puzzle.key()).or_default() += 1);
    let repeated = times.values().filter(|times| **times > 1).count();
    if repeated > 0 {
        say!(
            "Scheduled more than once: {}. An item's answers stay hidden until its last day is over.",
            count(repeated, "item")
        );
    }
}

/// The first and last day of each run missing from `days`.
fn gaps(days: &[Day], today: Day) -> impl Iterator<Item = (Day, Day)> {
    let expected = [today].into_iter().chain(days.iter().map(|day| day.plus(1)));
    expected.zip(days).filter(|(expected, day)| expected < day).map(|(expected, day)| (expected, day.plus(-1)))
}

#[test]
fn gaps_are_found_from_today_on() {
    let day = Day::from_epoch_days;
    let found: Vec<_> = gaps(&[11, 12, 16, 17].map(day), day(10)).collect();
    assert_eq!(found, [(day(10), day(10)), (day(13), day(15))]);
}
