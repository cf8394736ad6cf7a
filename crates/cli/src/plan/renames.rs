//! Decides what becomes of rows that are probably an item of the bank under a new name.
//!
//! Taken for a new item, such a row would be played with its price already on an answer page.

use std::collections::{HashMap, HashSet};

use bank::Row;
use protocol::Puzzle;
use rules::Day;

use super::{
    Terms,
    items::{ItemId, Items},
    lookalikes,
};

#[derive(Default)]
pub struct Renames {
    /// Each new item that must be left out, with a day of an item that it resembles and that stays in the bank.
    pub suspects: HashMap<ItemId, Day>,
    pub resembled: HashSet<ItemId>,
    /// Each new item that takes over the day and photo of one that is leaving the bank.
    pub heirs: HashMap<ItemId, ItemId>,
}

pub fn find(rows: &[Row], bank: &[Puzzle], items: &Items, terms: Terms) -> Renames {
    let row_counts = counts(rows.iter().map(|row| items.of_row(row)));
    let day_counts = counts(bank.iter().map(|puzzle| items.of_puzzle(puzzle)));
    let listed_prices: HashSet<_> = rows.iter().map(|row| (items.of_row(row), row.price)).collect();
    let has_lost_its_row = |puzzle: &&Puzzle| {
        let item = items.of_puzzle(puzzle);
        let is_repeat_short_of_rows =
            |rows| Some(rows) < day_counts.get(&item) && listed_prices.contains(&(item, puzzle.price_cents));
        row_counts.get(&item).is_none_or(is_repeat_short_of_rows)
    };
    let mut unlisted: Vec<_> = bank.iter().filter(has_lost_its_row).collect();
    let locked = unlisted.iter().filter(|puzzle| terms.lock(puzzle).is_some()).map(|puzzle| items.of_puzzle(puzzle));
    let staying: HashSet<_> = locked.chain(row_counts.keys().copied()).collect();
    unlisted.sort_by_key(|puzzle| staying.contains(&items.of_puzzle(puzzle)));

    let (mut renames, mut candidates) = (Renames::default(), HashSet::new());
    for (row, puzzle) in lookalikes::pair(rows, &unlisted, items, terms) {
        let (new, old) = (items.of_row(row), items.of_puzzle(puzzle));
        let has_one_day = day_counts.get(&old) == Some(&1);
        let is_replaced = has_one_day && terms.day_of(row) == Some(puzzle.date);
        if staying.contains(&old) || !(terms.prune || is_replaced) {
            renames.suspects.entry(new).or_insert(puzzle.date);
            renames.resembled.insert(old);
        } else if has_one_day && row_counts.get(&new) == Some(&1) {
            candidates.insert((new, old));
        }
    }
    let matches = counts(candidates.iter().flat_map(|&(new, old)| [new, old]));
    let is_settled = |item| {
        matches.get(item) == Some(&1) && !renames.suspects.contains_key(item) && !renames.resembled.contains(item)
    };
    renames.heirs = candidates.iter().filter(|(new, old)| is_settled(new) && is_settled(old)).copied().collect();
    renames
}

fn counts(items: impl Iterator<Item = ItemId>) -> HashMap<ItemId, usize> {
    let mut counts = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}
