//! What lies ahead of a bank.

use std::collections::HashMap;

use protocol::{Puzzle, SHORT_RUNWAY};
use rules::Day;

use super::{BRIEF, section};
use crate::term::{count, say};

/// How far `bank`, in date order, lasts from `today`: its gaps, its repeats, and a warning when it is short.
pub fn show(bank: &[Puzzle], today: Day) {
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
    bank.iter().filter(|puzzle| !puzzle.withdrawn).for_each(|puzzle| *times.entry(puzzle.item_key()).or_default() += 1);
    let repeated = times.values().filter(|times| **times > 1).count();
    if repeated > 0 {
        say!(
            "Scheduled more than once, or with a likely repeat: {}. An item's answers stay hidden until its last day is over.",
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
