//! Puts one puzzle on another day.

use std::collections::BTreeMap;

use protocol::Puzzle;
use rules::{Day, LiveDays, Schedule};

use crate::{
    Plan, Refusal, Step, holds,
    repeats::{Index, marked},
};

/// The open puzzle of `from` goes to `to`, and those between each move one place towards the day that it left. A move to
/// an earlier day that is empty shifts nothing. Where `from` has only a withdrawn puzzle, that one comes back.
pub fn shift(bank: &[Puzzle], from: Day, to: Day, schedule: Schedule, now: LiveDays) -> Result<Plan, Refusal> {
    let live: BTreeMap<_, _> =
        bank.iter().filter(|puzzle| !puzzle.withdrawn).map(|puzzle| (puzzle.date, puzzle)).collect();
    check_target(from, to, schedule, now)?;
    if live.contains_key(&from) {
        return Ok(labelled(rotate(&live, from, to, now)?, bank, now));
    }
    bring_back(bank, bank.iter().rfind(|puzzle| puzzle.date == from).ok_or(Refusal::Empty(from))?, to, schedule, now)
}

/// Puts one of the bank's withdrawn puzzles on an empty day. One that players saw may come back only on its own.
pub fn bring_back(
    bank: &[Puzzle],
    puzzle: &Puzzle,
    to: Day,
    schedule: Schedule,
    now: LiveDays,
) -> Result<Plan, Refusal> {
    let from = puzzle.date;
    check_target(from, to, schedule, now)?;
    if bank.iter().any(|other| other.date == to && !other.withdrawn) {
        return Err(Refusal::Taken(to));
    }
    let mut others = marked(bank);
    let this = others.remove(bank.iter().position(|other| other == puzzle).ok_or(Refusal::Empty(from))?);
    let was_seen = !puzzle.unseen && from <= now.today;
    let known = Index::published(&others, now).winner(&this.marks, puzzle.price_cents).map(|known| known.date);
    if let Some(date) = known.or((was_seen && to != from).then_some(from)).filter(|_| !now.is_over(to)) {
        return Err(Refusal::Published(date));
    }
    let back = Puzzle { withdrawn: false, unseen: false, ..puzzle.clone() };
    Ok(labelled(vec![Step::placing(to, None, Some(back))], bank, now))
}

fn check_target(from: Day, to: Day, schedule: Schedule, now: LiveDays) -> Result<(), Refusal> {
    match to {
        _ if to < schedule.first_day() => Err(Refusal::BeforeFirst(to)),
        _ if to < now.today && to != from => Err(Refusal::Past(to)),
        _ => Ok(()),
    }
}

fn labelled(steps: Vec<Step>, bank: &[Puzzle], now: LiveDays) -> Plan {
    let mut plan = Plan { steps, ..Plan::default() };
    holds::label(&mut plan, bank, bank, now);
    plan
}

fn rotate(live: &BTreeMap<Day, &Puzzle>, from: Day, to: Day, now: LiveDays) -> Result<Vec<Step>, Refusal> {
    if let Some(frozen) = [from, to].into_iter().find(|date| live.contains_key(date) && now.is_frozen(*date)) {
        return Err(Refusal::Frozen(frozen));
    }
    // The days whose puzzles move, from `from` towards `to`. The first goes to `to`, and each other to the one before it.
    let days: Vec<Day> = match to < from {
        _ if to == from => Vec::new(),
        true if !live.contains_key(&to) => vec![from],
        true => live.range(to..=from).rev().map(|(date, _)| *date).collect(),
        false => live.range(from..=to).map(|(date, _)| *date).collect(),
    };
    let moves: BTreeMap<Day, Day> = days.iter().copied().zip([to].into_iter().chain(days.iter().copied())).collect();
    let mut after: BTreeMap<_, _> = days.iter().map(|date| (*date, None)).collect();
    after.extend(moves.iter().map(|(old, new)| (*new, live.get(old).copied().cloned())));
    let step = |(date, puzzle)| Step {
        moved_to: moves.get(&date).copied(),
        ..Step::placing(date, live.get(&date).copied(), puzzle)
    };
    Ok(after.into_iter().map(step).collect())
}
