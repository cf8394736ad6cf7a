//! Finds rows that are probably an item of the bank under a new name.
//!
//! Taken for a new item, such a row would be played with its price already on an answer page. It is unknown to the
//! bank, and shares its price and one mark with an item that the list no longer names.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
};

use bank::Row;
use protocol::{Puzzle, item_key};
use rules::{Cents, Currency, Day};

use super::{
    Terms,
    items::{ItemId, Items},
};

/// In a shorter word a letter makes another item: ham and jam, AA and AAA, vitamin C and D.
const SHORTEST_MISSPELT: usize = 5;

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
    let mut vanished: Vec<_> =
        bank.iter().filter(|puzzle| !row_counts.contains_key(&items.of_puzzle(puzzle))).collect();
    let day_counts = counts(vanished.iter().map(|puzzle| items.of_puzzle(puzzle)));
    let locked = vanished.iter().filter(|puzzle| terms.lock(puzzle).is_some());
    let locked: HashSet<_> = locked.map(|puzzle| items.of_puzzle(puzzle)).collect();
    vanished.sort_by_key(|puzzle| locked.contains(&items.of_puzzle(puzzle)));

    let (mut renames, mut candidates) = (Renames::default(), HashSet::new());
    for (row, puzzle) in lookalikes(rows, &vanished, items, terms) {
        let (new, old) = (items.of_row(row), items.of_puzzle(puzzle));
        let has_one_day = day_counts.get(&old) == Some(&1);
        let is_replaced = has_one_day && terms.day_of(row) == Some(puzzle.date);
        if locked.contains(&old) || !(terms.prune || is_replaced) {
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

/// Pairs the rows that are unknown to the bank with puzzles. Of the puzzles that share a mark, the last has it.
fn lookalikes<'a>(rows: &'a [Row], puzzles: &[&'a Puzzle], items: &Items, terms: Terms) -> Vec<(&'a Row, &'a Puzzle)> {
    let unknown: Vec<_> = rows.iter().filter(|row| items.last_day_of(row).is_none()).collect();
    let prices: HashSet<_> = unknown.iter().map(|row| row.price).collect();
    let mut owners = HashMap::<_, HashSet<_>>::new();
    for puzzle in puzzles {
        owners.entry(puzzle.source.as_deref()).or_default().insert(items.of_puzzle(puzzle));
    }
    let is_placeholder = |source: &str| owners.get(&Some(source)).is_some_and(|items| items.len() > 1);

    let mut marked = HashMap::new();
    for &puzzle in puzzles.iter().filter(|puzzle| prices.contains(&puzzle.price_cents)) {
        let (name, package) = (&puzzle.name, puzzle.package.as_deref());
        let others = [
            Some(Mark::Name { key: item_key(name, None), had_package: package.is_some() }),
            puzzle.source.clone().filter(|source| !is_placeholder(source)).map(Mark::Photo),
            terms.lock(puzzle).map(|_| Mark::Day(puzzle.date)),
        ];
        let marks = marks((puzzle.price_cents, puzzle.currency), &item_key(name, package), others);
        marked.extend(marks.into_iter().map(|mark| (mark, puzzle)));
    }

    let mut pairs = Vec::new();
    for row in unknown.into_iter().filter(|_| !marked.is_empty()) {
        let others = [
            Some(Mark::Name { key: item_key(&row.name, None), had_package: row.package.is_none() }),
            items.source_of(row).map(Mark::Photo),
            terms.day_of(row).map(Mark::Day),
        ];
        let marks = marks((row.price, row.currency), &item_key(&row.name, row.package.as_deref()), others);
        pairs.extend(marks.iter().filter_map(|mark| marked.get(mark)).map(|&puzzle| (row, puzzle)));
    }
    pairs
}

#[derive(Hash)]
enum Mark {
    Letters(String),
    SortedWords(String),
    /// A package was added or taken away. Two different packages are two items.
    Name {
        key: String,
        had_package: bool,
    },
    Photo(String),
    Day(Day),
}

/// Hashes to look up, which spares comparing every row with every puzzle. Two keys share one when they differ only in
/// spacing, the order of their words, or one letter.
fn marks(price: (Cents, Currency), key: &str, others: [Option<Mark>; 3]) -> Vec<u64> {
    let mut words: Vec<_> = key.split(' ').collect();
    words.sort_unstable();
    let hash = |mark| {
        let mut hasher = DefaultHasher::new();
        (price, mark).hash(&mut hasher);
        hasher.finish()
    };
    let spelt = spellings(key).into_iter().map(Mark::Letters).chain([Mark::SortedWords(words.join(" "))]);
    spelt.chain(others.into_iter().flatten()).map(hash).collect()
}

/// `key` with no spaces or hyphens: whole, and with each letter of its longer words left out in turn.
fn spellings(key: &str) -> Vec<String> {
    let (mut whole, mut doubtful) = (String::new(), Vec::new());
    for word in key.split([' ', '-']) {
        if word.chars().count() >= SHORTEST_MISSPELT && !word.contains(char::is_numeric) {
            doubtful.extend(word.char_indices().map(|(at, _)| whole.len() + at));
        }
        whole.push_str(word);
    }
    let without = |at| {
        let mut spelling = whole.clone();
        spelling.remove(at);
        spelling
    };
    doubtful.into_iter().map(without).chain([whole.clone()]).collect()
}
