//! Finds new rows that share a price and one other mark with a puzzle.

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

/// Pairs the rows that are unknown to the bank with puzzles. Of the puzzles that share a mark, the last has it.
pub fn pair<'a>(rows: &'a [Row], puzzles: &[&'a Puzzle], items: &Items, terms: Terms) -> Vec<(&'a Row, &'a Puzzle)> {
    let unknown: Vec<_> = rows.iter().filter(|row| items.is_new(row)).collect();
    let prices: HashSet<_> = unknown.iter().map(|row| row.price).collect();
    // A row of its own may be about to change a listed item's photo or day, so only its name counts.
    let listed: HashSet<_> = rows.iter().map(|row| items.of_row(row)).collect();
    let is_gone = |puzzle: &Puzzle| !listed.contains(&items.of_puzzle(puzzle));
    let gone = puzzles.iter().filter(|puzzle| is_gone(puzzle));
    let mut placeholders = shared(gone.map(|puzzle| (puzzle.source.clone(), items.of_puzzle(puzzle))));
    placeholders.extend(shared(rows.iter().map(|row| (items.source_of(row), items.of_row(row)))));

    let mut marked = HashMap::new();
    for &puzzle in puzzles.iter().filter(|puzzle| prices.contains(&puzzle.price_cents)) {
        let (name, package) = (&puzzle.name, puzzle.package.as_deref());
        let others = [
            Some(Mark::Name { key: item_key(name, None), had_package: package.is_some() }),
            quantity(name, package),
            puzzle.source.clone().filter(|source| is_gone(puzzle) && !placeholders.contains(source)).map(Mark::Photo),
            terms.lock(puzzle).filter(|_| is_gone(puzzle)).map(|_| Mark::Day(puzzle.date)),
        ];
        let marks = marks((puzzle.price_cents, puzzle.currency), &puzzle.key(), others);
        marked.extend(marks.into_iter().map(|mark| (mark, puzzle)));
    }

    let mut pairs = Vec::new();
    for row in unknown.into_iter().filter(|_| !marked.is_empty()) {
        let others = [
            Some(Mark::Name { key: item_key(&row.name, None), had_package: row.package.is_none() }),
            quantity(&row.name, row.package.as_deref()),
            items.source_of(row).map(Mark::Photo),
            terms.day_of(row).map(Mark::Day),
        ];
        let marks = marks((row.price, row.currency), &item_key(&row.name, row.package.as_deref()), others);
        pairs.extend(marks.iter().filter_map(|mark| marked.get(mark)).map(|&puzzle| (row, puzzle)));
    }
    pairs
}

/// The photos that more than one item has.
fn shared(photos: impl Iterator<Item = (Option<String>, ItemId)>) -> HashSet<String> {
    let mut owners = HashMap::new();
    let photos = photos.filter_map(|(source, item)| Some((source?, item)));
    photos
        .filter(|(source, item)| *owners.entry(source.clone()).or_insert(*item) != *item)
        .map(|(source, _)| source)
        .collect()
}

#[derive(Hash)]
enum Mark {
    Letters(String),
    SortedWords(String),
    /// A package was added or taken away.
    Name {
        key: String,
        had_package: bool,
    },
    /// The name, and the digits of the package: `2 lb` and `2 pounds` are one item, but `2 lb` and `3 lb` are two.
    Quantity(String, String),
    Photo(String),
    Day(Day),
}

fn quantity(name: &str, package: Option<&str>) -> Option<Mark> {
    let digits: String = package?.matches(char::is_numeric).collect();
    (!digits.is_empty()).then(|| Mark::Quantity(item_key(name, None), digits))
}

/// Hashes to look up, which spares comparing every row with every puzzle. Two keys share one when they differ only in
/// spacing, the order of their words, or one letter.
fn marks(price: (Cents, Currency), key: &str, others: [Option<Mark>; 4]) -> Vec<u64> {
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
