//! Chooses each puzzle's [key](Puzzle::item_key), by which the Worker holds an answer back until its repeats are over.
//!
//! Unpublished puzzles share a key when they are one item, are likely repeats, or already share one. A published puzzle
//! keeps its own, so an item that returns at another price leaves its old answer up. It rejoins the others only if it
//! would give one of them away.

use std::collections::{BTreeMap, HashMap, HashSet};

use protocol::{Label, Puzzle};
use rules::{Day, LiveDays};

use crate::{
    Kind, Plan,
    repeats::{Index, Mark, Marked, marked, published_days, wins},
};

/// Gives keys to the puzzles that `plan` writes, and labels to the other days whose key or sku is not what `stored` has.
/// `bank` is `stored` with any skus that the list has given it.
pub fn label(plan: &mut Plan, stored: &[Puzzle], bank: &[Puzzle], now: LiveDays) {
    let outcome = plan.outcome(bank);
    let mut keys = keys(stored, &outcome, now);
    for step in plan.steps.iter_mut().filter(|step| !matches!(step.kind, Kind::Photo | Kind::Withdraw)) {
        if let Some(after) = &mut step.after {
            after.item_key = keys.remove(&step.date);
        }
    }
    plan.labels = labels(stored, &outcome, keys);
}

/// A label for each day of `keys` that differs from `stored`.
pub fn labels(stored: &[Puzzle], outcome: &[Puzzle], mut keys: HashMap<Day, String>) -> Vec<Label> {
    let label = |puzzle: &Puzzle, item_key| Label { date: puzzle.date, item_key, sku: puzzle.sku.clone() };
    let before: HashMap<_, _> = live(stored).map(|puzzle| (puzzle.date, label(puzzle, puzzle.item_key()))).collect();
    let after = live(outcome).filter_map(|puzzle| Some(label(puzzle, keys.remove(&puzzle.date)?)));
    after.filter(|label| before.get(&label.date) != Some(label)).collect()
}

/// The key of each day of `outcome`, which is what becomes of `stored`.
pub fn keys(stored: &[Puzzle], outcome: &[Puzzle], now: LiveDays) -> HashMap<Day, String> {
    let published = published_days(stored.iter(), now);
    let mut all = marked(outcome);
    all.retain(|marked| !marked.puzzle.withdrawn);
    let upcoming = Index::new(all.iter().filter(|marked| !now.is_over(marked.puzzle.date)));
    let (out, secret): (Vec<_>, Vec<_>) = all.iter().partition(|Marked { puzzle, marks, .. }| {
        published.contains(&puzzle.date) && !upcoming.is_won_by(marks, puzzle.price_cents)
    });
    let mut keys: HashMap<_, _> = out.iter().map(|marked| (marked.puzzle.date, marked.puzzle.item_key())).collect();

    // The Worker refuses to schedule a published key, or a former name.
    let mut taken: HashSet<_> =
        live(stored).filter(|puzzle| published.contains(&puzzle.date)).map(Puzzle::item_key).collect();
    taken.extend(outcome.iter().flat_map(|puzzle| puzzle.former_keys.clone()));
    let mut unnamed = Vec::new();
    let mut give = |group: &[&Puzzle], key: String| keys.extend(group.iter().map(|puzzle| (puzzle.date, key.clone())));
    for group in groups(&secret) {
        match group.iter().filter_map(|puzzle| puzzle.item_key.clone()).find(|key| taken.insert(key.clone())) {
            Some(key) => give(&group, key),
            None => unnamed.push(group),
        }
    }
    for group in unnamed {
        let Some(first) = group.first() else { continue };
        let numbered = (0..).map(|attempt| format!("{} ({}/{attempt})", first.name_key(), first.date));
        give(
            &group,
            [first.name_key()].into_iter().chain(numbered).find(|key| taken.insert(key.clone())).unwrap_or_default(),
        );
    }
    keys
}

fn live(bank: &[Puzzle]) -> impl Iterator<Item = &Puzzle> {
    bank.iter().filter(|puzzle| !puzzle.withdrawn)
}

/// The puzzles that must share a key, each group and the groups in date order.
fn groups<'a>(puzzles: &[&Marked<'a>]) -> Vec<Vec<&'a Puzzle>> {
    let mut sets = Sets::default();
    let (mut by_key, mut by_mark) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
    for Marked { puzzle, marks, .. } in puzzles {
        if let Some(key) = &puzzle.item_key {
            sets.join(puzzle.date, *by_key.entry(key).or_insert(puzzle.date));
        }
        marks.iter().for_each(|mark| by_mark.entry(mark).or_default().push((puzzle.price_cents, puzzle.date)));
    }
    for (mark, mut alike) in by_mark {
        alike.sort();
        for ((lower, one), (higher, other)) in alike.iter().zip(alike.iter().skip(1)) {
            if matches!(mark, Mark::Item(_)) || wins(*lower, *higher) {
                sets.join(*one, *other);
            }
        }
    }
    let mut groups: BTreeMap<Day, Vec<_>> = BTreeMap::new();
    puzzles.iter().for_each(|marked| groups.entry(sets.first(marked.puzzle.date)).or_default().push(marked.puzzle));
    groups.into_values().collect()
}

/// Disjoint sets of days. Each day but a set's first points at an earlier one.
#[derive(Default)]
struct Sets(HashMap<Day, Day>);

impl Sets {
    fn first(&mut self, day: Day) -> Day {
        let path: Vec<_> = std::iter::successors(Some(day), |day| self.0.get(day).copied()).collect();
        let Some((&first, others)) = path.split_last() else { return day };
        self.0.extend(others.iter().map(|other| (*other, first)));
        first
    }

    fn join(&mut self, one: Day, other: Day) {
        let (one, other) = (self.first(one), self.first(other));
        if one != other {
            self.0.insert(one.max(other), one.min(other));
        }
    }
}
