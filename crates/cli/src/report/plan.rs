//! What a plan does, what it leaves out, and the command that would do each of those.

use std::{collections::HashSet, mem::discriminant};

use lists::shell_word;
use planner::{Edit, Kind, LeftOut, Plan, Refusal, Step};
use protocol::Puzzle;
use rules::{Day, Schedule};

use super::{day, full, item, most, price, section, title};
use crate::{
    project::Project,
    term::{count, say},
};

const KINDS: [(Kind, &str, &str); 6] = [
    (Kind::Remove, "Empty", "day"),
    (Kind::Withdraw, "Withdraw", "puzzle"),
    (Kind::Replace, "Replace", "puzzle"),
    (Kind::Edit, "Change", "puzzle"),
    (Kind::Photo, "Set the photos or clues of", "puzzle"),
    (Kind::Add, "Add", "puzzle"),
];

/// The steps, those that lose something first.
pub fn steps(plan: &Plan, schedule: Schedule, verbose: bool) {
    for (kind, verb, noun) in KINDS {
        let steps = plan.steps.iter().filter(|step| step.kind == kind);
        let lines: Vec<_> = steps.map(|step| format!("{}  {}", day(schedule, step.date), describe(step))).collect();
        section(&format!("{verb} {}", count(lines.len(), noun)), &lines, most(verbose));
    }
    let revived: Vec<_> = plan.revived.iter().map(|date| day(schedule, *date)).collect();
    section("Withdrawn items that the list brings back, by giving them another date", &revived, most(verbose));
    if !plan.labels.is_empty() {
        say!("Note the sku or the repeats of {}.", count(plan.labels.len(), "puzzle"));
    }
}

/// The rows and days that the plan does not touch.
pub fn rest(plan: &Plan, bank: &[Puzzle], schedule: Schedule, verbose: bool) {
    if plan.played > 0 {
        say!("Already played, so not scheduled again: {}.", count(plan.played, "row"));
    }
    if plan.unchanged > 0 {
        say!("Unchanged: {}.", count(plan.unchanged, "row"));
    }
    let on = |dates: &[Day], describe: fn(&Puzzle) -> String| -> Vec<_> {
        let dates: HashSet<_> = dates.iter().collect();
        let puzzles = bank.iter().filter(|puzzle| !puzzle.withdrawn && dates.contains(&puzzle.date));
        puzzles.map(|puzzle| format!("{}  {}", day(schedule, puzzle.date), describe(puzzle))).collect()
    };
    let (overruled, unlisted) = (on(&plan.overruled, full), on(&plan.unlisted, item));
    section(
        &format!("Kept as corrected, though this file differs, {}", count(overruled.len(), "puzzle")),
        &overruled,
        most(verbose),
    );
    section(
        &format!("Not in this file, and kept unless you add --prune, {}", count(unlisted.len(), "puzzle")),
        &unlisted,
        most(verbose),
    );
}

/// The first rows of each reason, so that a common one does not hide a rare one.
pub fn left_out(project: &Project, plan: &Plan, verbose: bool) {
    let mut groups: Vec<Vec<&LeftOut>> = Vec::new();
    for left in &plan.left_out {
        let is_alike = |first: &&LeftOut| discriminant(&first.refusal) == discriminant(&left.refusal);
        match groups.iter_mut().find(|group| group.first().is_some_and(is_alike)) {
            Some(group) => group.push(left),
            None => groups.push(vec![left]),
        }
    }
    if !groups.is_empty() {
        say!("Leave out {}:", count(plan.left_out.len(), "row"));
    }
    for group in groups {
        for LeftOut { line, name, package, refusal } in group.iter().take(most(verbose)) {
            say!("  row {line}, {}: {}", title(name, package.as_deref()), refused(project, refusal));
        }
        if let Some(more @ 1..) = group.len().checked_sub(most(verbose)) {
            say!("  and {} more for the same reason, which --verbose lists", indicatif::HumanCount(more as u64));
        }
    }
}

/// A refusal and what can be done about it, as sentences.
pub fn refused(project: &Project, refusal: &Refusal) -> String {
    let correct = |date: &Day, edit| project.command(&format!("bank correct {date}{}", options(edit)));
    let remedy = match refusal {
        Refusal::NeedsCorrection(date, edit) => format!(" To change them, run {}.", correct(date, edit)),
        Refusal::Frozen(date) => {
            format!(" To free that day, run {} first.", project.command(&format!("bank withdraw {date}")))
        }
        Refusal::Withdrawn(_) => " Take its row out or, if no player saw it, give the row another date.".into(),
        Refusal::Renamed(date, edit) => {
            format!(" If it is, run {}. If they are two items, list both.", correct(date, edit))
        }
        _ => String::new(),
    };
    format!("{refusal}.{remedy}")
}

fn options(Edit { name, package, price, currency, sku }: &Edit) -> String {
    let options = [
        name.as_ref().map(|name| format!(" --name {}", shell_word(name))),
        package.as_ref().map(|package| format!(" --package {}", shell_word(package))),
        price.map(|price| {
            format!(" --price {}", price.with_decimals(currency.map_or(2, |currency| currency.decimals())))
        }),
        currency.map(|currency| format!(" --currency {currency}")),
        sku.as_ref().map(|sku| format!(" --sku {}", shell_word(sku))),
    ];
    options.into_iter().flatten().collect()
}

fn describe(step: &Step) -> String {
    let change = match (step.kind, &step.before, &step.after) {
        (Kind::Photo, Some(before), _) => item(before),
        (Kind::Edit, Some(before), Some(after)) => {
            let photo = if before.source != after.source || !step.uploads.is_empty() { ", new photo" } else { "" };
            format!(
                "{} -> {}{photo}",
                full(before),
                if item(before) == item(after) { price(after) } else { full(after) }
            )
        }
        (Kind::Replace, Some(before), Some(after)) => format!("{} -> {}", full(before), full(after)),
        (_, before, after) => before.as_ref().or(after.as_ref()).map(full).unwrap_or_default(),
    };
    let moved = step.before.as_ref().zip(step.moved_to).map(|(before, to)| format!("; {} moves to {to}", item(before)));
    change + &moved.unwrap_or_default()
}
