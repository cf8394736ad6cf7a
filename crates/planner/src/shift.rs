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
    if to < schedule.first_day() {
        return Err(Refusal::BeforeFirst(to));
    }
    if to < now.today && to != from {
        return Err(Refusal::Past(to));
    }
    let steps = match live.contains_key(&from) {
        true => rotate(&live, from, to, now)?,
        false if live.contains_key(&to) => {
            return Err(withdrawn(bank, from).map_or(Refusal::Empty(from), |_| Refusal::Taken(to)));
        }
        false => vec![Step::placing(to, None, Some(restored(bank, from, to, now)?))],
    };
    let mut plan = Plan { steps, ..Plan::default() };
    holds::label(&mut plan, bank, bank, now);
    Ok(plan)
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

fn withdrawn(bank: &[Puzzle], date: Day) -> Option<usize> {
    bank.iter().rposition(|puzzle| puzzle.date == date)
}

/// The puzzle that was withdrawn from `from`. One that players saw may come back only on its own day.
fn restored(bank: &[Puzzle], from: Day, to: Day, now: LiveDays) -> Result<Puzzle, Refusal> {
    let mut all = marked(bank);
    let index = withdrawn(bank, from).ok_or(Refusal::Empty(from))?;
    let this = all.remove(index);
    let was_seen = !this.puzzle.unseen && from <= now.today;
    let known = Index::published(&all, now).winner(&this.marks, this.puzzle.price_cents).map(|known| known.date);
    match known.or((was_seen && to != from).then_some(from)).filter(|_| !now.is_over(to)) {
        Some(date) => Err(Refusal::Published(date)),
        None => Ok(Puzzle { withdrawn: false, unseen: false, ..this.puzzle.clone() }),
    }
}
