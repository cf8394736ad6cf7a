//! Finds rows that are probably an item of the bank under a new name.
//!
//! Taken for a new item, such a row would be played with its price already on an answer page. A suspect is unknown to
//! the bank, and shares its price and one mark with an item that the list no longer names.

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

/// Shorter names that differ in a letter are different words, such as ham and jam.
const SHORTEST_MISSPELT: usize = 6;

#[derive(Default)]
pub struct Renames {
    /// Each suspect, with a day of an item that it resembles.
    pub suspects: HashMap<ItemId, Day>,
    pub resembled: HashSet<ItemId>,
}

pub fn find(rows: &[Row], bank: &[Puzzle], items: &Items, terms: Terms) -> Renames {
    let listed: HashSet<_> = rows.iter().map(|row| items.of_row(row)).collect();
    let unknown: Vec<_> = rows.iter().filter(|row| items.last_day_of(row).is_none()).collect();
    let prices: HashSet<_> = unknown.iter().map(|row| row.price).collect();
    let outlasts_pruning = |puzzle: &&Puzzle| !terms.prune || terms.lock(puzzle).is_some();
    let vanished = bank.iter().filter(|puzzle| !listed.contains(&items.of_puzzle(puzzle))).filter(outlasts_pruning);

    let (mut day_counts, mut owners) = (HashMap::<_, usize>::new(), HashMap::<_, HashSet<_>>::new());
    for puzzle in vanished.clone() {
        *day_counts.entry(items.of_puzzle(puzzle)).or_default() += 1;
        owners.entry(puzzle.source.as_deref()).or_default().insert(items.of_puzzle(puzzle));
    }
    let is_placeholder = |source: &str| owners.get(&Some(source)).is_some_and(|items| items.len() > 1);
    let mut marked = HashMap::new();
    for puzzle in vanished.filter(|puzzle| prices.contains(&puzzle.price_cents)) {
        let traits = Traits {
            price: (puzzle.price_cents, puzzle.currency),
            name: &puzzle.name,
            package: puzzle.package.as_deref(),
            photo: puzzle.source.as_deref().filter(|source| !is_placeholder(source)),
            day: terms.lock(puzzle).map(|_| puzzle.date),
        };
        marked.extend(traits.marks().into_iter().map(|mark| (mark, puzzle)));
    }

    let mut renames = Renames::default();
    for row in unknown.into_iter().filter(|_| !marked.is_empty()) {
        let (source, day) = (items.source_of(row), terms.day_of(row));
        let (name, package, photo) = (&*row.name, row.package.as_deref(), source.as_deref());
        let is_replaced_whole = |old: &Puzzle| {
            day == Some(old.date) && terms.lock(old).is_none() && day_counts.get(&items.of_puzzle(old)) == Some(&1)
        };
        let marks = Traits { price: (row.price, row.currency), name, package, photo, day }.marks();
        for old in marks.iter().filter_map(|mark| marked.get(mark)).filter(|old| !is_replaced_whole(old)) {
            renames.suspects.entry(items.of_row(row)).or_insert(old.date);
            renames.resembled.insert(items.of_puzzle(old));
        }
    }
    renames
}

struct Traits<'a> {
    price: (Cents, Currency),
    name: &'a str,
    package: Option<&'a str>,
    photo: Option<&'a str>,
    day: Option<Day>,
}

#[derive(Hash)]
enum Mark<'a> {
    Letters(String),
    Words(Vec<&'a str>),
    Photo(&'a str),
    Day(Day),
}

impl Traits<'_> {
    /// Hashes to look up, which spares comparing every row with every puzzle. Two names share one when they differ in
    /// their package, their spacing, the order of their words, or one letter.
    fn marks(&self) -> Vec<u64> {
        let (key, bare) = (item_key(self.name, self.package), self.package.map(|_| item_key(self.name, None)));
        let mut words: Vec<_> = key.split(' ').collect();
        words.sort_unstable();
        let letters = [&key].into_iter().chain(&bare).flat_map(|key| spellings(key)).map(Mark::Letters);
        let others = [Some(Mark::Words(words)), self.photo.map(Mark::Photo), self.day.map(Mark::Day)];
        let hash = |mark| {
            let mut hasher = DefaultHasher::new();
            (self.price, mark).hash(&mut hasher);
            hasher.finish()
        };
        letters.chain(others.into_iter().flatten()).map(hash).collect()
    }
}

/// The letters and digits of `key`: whole, and with each letter left out in turn. A digit makes another item.
fn spellings(key: &str) -> Vec<String> {
    let whole: String = key.chars().filter(|c| c.is_alphanumeric()).collect();
    let is_long = whole.chars().count() >= SHORTEST_MISSPELT;
    let without = |(at, _)| {
        let mut spelling = whole.clone();
        spelling.remove(at);
        spelling
    };
    let shortened = whole.char_indices().filter(|(_, c)| is_long && c.is_alphabetic()).map(without);
    shortened.chain([whole.clone()]).filter(|spelling| !spelling.is_empty()).collect()
}
