//! Pairs undated rows with the days of their items, whatever the order of the file.
//!
//! Only a repeated item leaves a choice. The closest likeness goes first, so that an unedited row keeps its day and an
//! edited one gets the day that is left.

use std::collections::{HashMap, VecDeque};

use bank::Row;
use protocol::Puzzle;
use rules::{Cents, Currency};

use super::items::{ItemId, Items};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Likeness {
    Item,
    Price,
    Photo,
    Spelling,
}

#[derive(PartialEq, Eq, Hash)]
struct Likes<'a> {
    item: ItemId,
    price: Option<(Cents, Currency)>,
    source: Option<String>,
    spelling: Option<(&'a str, Option<&'a str>)>,
}

impl Likes<'_> {
    fn within(self, likeness: Likeness) -> Self {
        Self {
            item: self.item,
            price: self.price.filter(|_| likeness >= Likeness::Price),
            source: self.source.filter(|_| likeness >= Likeness::Photo),
            spelling: self.spelling.filter(|_| likeness >= Likeness::Spelling),
        }
    }
}

/// Returns the pairs, and the rows left over. `puzzles` is in date order.
pub fn pair<'a>(
    items: &Items,
    mut rows: Vec<&'a Row>,
    mut puzzles: Vec<&'a Puzzle>,
) -> (Vec<(&'a Row, &'a Puzzle)>, Vec<&'a Row>) {
    rows.sort_by_cached_key(|row| (row.price, row.currency.to_string(), items.source_of(row), &row.name, &row.package));
    let mut spare_days: HashMap<ItemId, isize> = HashMap::new();
    puzzles.iter().for_each(|puzzle| *spare_days.entry(items.of_puzzle(puzzle)).or_default() += 1);
    rows.iter().for_each(|row| *spare_days.entry(items.of_row(row)).or_default() -= 1);

    let mut pairs = Vec::new();
    for likeness in [Likeness::Spelling, Likeness::Photo, Likeness::Price, Likeness::Item] {
        let mut alike: HashMap<Likes, VecDeque<&Puzzle>> = HashMap::new();
        for puzzle in puzzles {
            alike.entry(of_puzzle(items, puzzle).within(likeness)).or_default().push_back(puzzle);
        }
        rows.retain(|&row| {
            // Later days are the ones that can still be edited or pruned. They go to edited rows, and to any row of
            // an item that has more days than rows.
            let wants_late = likeness == Likeness::Item || spare_days.get(&items.of_row(row)) > Some(&0);
            let days = alike.get_mut(&of_row(items, row).within(likeness));
            let found = days.and_then(|days| if wants_late { days.pop_back() } else { days.pop_front() });
            pairs.extend(found.map(|puzzle| (row, puzzle)));
            found.is_none()
        });
        puzzles = alike.into_values().flatten().collect();
        puzzles.sort_by_key(|puzzle| puzzle.date);
    }
    (pairs, rows)
}

fn of_row<'a>(items: &Items, row: &'a Row) -> Likes<'a> {
    Likes {
        item: items.of_row(row),
        price: Some((row.price, row.currency)),
        source: items.source_of(row),
        spelling: Some((&row.name, row.package.as_deref())),
    }
}

fn of_puzzle<'a>(items: &Items, puzzle: &'a Puzzle) -> Likes<'a> {
    Likes {
        item: items.of_puzzle(puzzle),
        price: Some((puzzle.price_cents, puzzle.currency)),
        source: puzzle.source.clone(),
        spelling: Some((&puzzle.name, puzzle.package.as_deref())),
    }
}
