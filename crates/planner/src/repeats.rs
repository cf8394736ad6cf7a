//! Likely repeats: puzzles of which one's price wins the other, and that have the same item, name or photo.
//!
//! The name counts without its package. A photo that many items share is a placeholder, and does not count.

use std::collections::{BTreeMap, HashMap, HashSet};

use protocol::{Puzzle, name_key};
use rules::{Band, Cents, Day, LiveDays, judge};

use crate::items::{Identity, ItemId, identify};

/// The most items that may share a photo before it is a placeholder.
const MAX_SHARERS: usize = 3;

/// What a player could know a puzzle by.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Mark {
    Item(ItemId),
    Name(String),
    Photo(String),
}

pub struct Marks {
    placeholders: HashSet<String>,
}

impl Marks {
    /// From the source of every item's photos.
    pub fn new(photos: impl Iterator<Item = (ItemId, Option<String>)>) -> Self {
        let mut sharers: HashMap<String, HashSet<ItemId>> = HashMap::new();
        for (item, source) in photos.filter_map(|(item, source)| Some((item, source?))) {
            sharers.entry(source).or_default().insert(item);
        }
        let crowded = sharers.into_iter().filter(|(_, items)| items.len() > MAX_SHARERS);
        Self { placeholders: crowded.map(|(source, _)| source).collect() }
    }

    pub fn of(&self, item: ItemId, puzzle: &Puzzle) -> Vec<Mark> {
        let photo = puzzle.source.clone().filter(|source| !self.placeholders.contains(source)).map(Mark::Photo);
        [Mark::Item(item), Mark::Name(name_key(&puzzle.name, None).replace(' ', ""))].into_iter().chain(photo).collect()
    }
}

/// A puzzle of the bank.
pub struct Marked<'a> {
    pub puzzle: &'a Puzzle,
    pub item: ItemId,
    pub marks: Vec<Mark>,
}

/// Marks a bank where no list takes part.
pub fn marked(bank: &[Puzzle]) -> Vec<Marked<'_>> {
    let items = identify(bank.iter().map(Identity::of_puzzle));
    let marks = Marks::new(bank.iter().zip(&items).map(|(puzzle, item)| (*item, puzzle.source.clone())));
    bank.iter().zip(items).map(|(puzzle, item)| Marked { puzzle, item, marks: marks.of(item, puzzle) }).collect()
}

/// Whether a player who guesses `known` wins a game whose answer is `price`.
pub fn wins(known: Cents, price: Cents) -> bool {
    judge(known, price).band == Band::Win
}

/// Some puzzles, by mark and price.
pub struct Index<'a>(HashMap<Mark, BTreeMap<Cents, &'a Puzzle>>);

impl<'a> Index<'a> {
    pub fn new<'b>(puzzles: impl Iterator<Item = &'b Marked<'a>>) -> Self
    where
        'a: 'b,
    {
        let mut index: HashMap<_, BTreeMap<_, _>> = HashMap::new();
        for Marked { puzzle, marks, .. } in puzzles {
            for mark in marks {
                index.entry(mark.clone()).or_default().insert(puzzle.price_cents, *puzzle);
            }
        }
        Self(index)
    }

    /// The puzzles whose prices players can know: those published, and those withdrawn once their day had begun.
    pub fn published(bank: &[Marked<'a>], now: LiveDays) -> Self {
        let days = published_days(bank.iter().map(|marked| marked.puzzle), now);
        Self::new(bank.iter().filter(|Marked { puzzle, .. }| match puzzle.withdrawn {
            true => !puzzle.unseen && puzzle.date <= now.today,
            false => days.contains(&puzzle.date),
        }))
    }

    /// A puzzle with one of these marks whose price wins a game at `price`.
    pub fn winner(&self, marks: &[Mark], price: Cents) -> Option<&'a Puzzle> {
        self.nearest(marks, price).find(|known| wins(known.price_cents, price))
    }

    /// Whether guessing `price` wins a puzzle with one of these marks.
    pub fn is_won_by(&self, marks: &[Mark], price: Cents) -> bool {
        self.nearest(marks, price).any(|puzzle| wins(price, puzzle.price_cents))
    }

    fn nearest(&self, marks: &[Mark], price: Cents) -> impl Iterator<Item = &'a Puzzle> {
        let prices = marks.iter().filter_map(|mark| self.0.get(mark));
        let sides = prices.flat_map(move |prices| [prices.range(..=price).next_back(), prices.range(price..).next()]);
        sides.flatten().map(|(_, puzzle)| *puzzle)
    }
}

/// The days whose answers are out: every puzzle with their [key](Puzzle::item_key) is over.
pub fn published_days<'a>(bank: impl Iterator<Item = &'a Puzzle> + Clone, now: LiveDays) -> HashSet<Day> {
    let live = bank.filter(|puzzle| !puzzle.withdrawn);
    let held: HashSet<_> = live.clone().filter(|puzzle| !now.is_over(puzzle.date)).map(Puzzle::item_key).collect();
    live.filter(|puzzle| !held.contains(&puzzle.item_key())).map(|puzzle| puzzle.date).collect()
}
