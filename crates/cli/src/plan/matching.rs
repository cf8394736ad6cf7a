//! Pairs undated rows with the days of their items, whatever the order of the file.
//!
//! Only a repeated item leaves a choice. Frozen days are paired first, with rows of their own price, which leaves the
//! open days for edited rows. An item with more days than rows skips that, so that pruning spares its open day. The
//! closest likeness goes first, and among equals the latest day.

use std::collections::{BTreeMap, HashMap};

use bank::Row;
use protocol::Puzzle;
use rules::{Cents, Currency, Day, Timestamp};

use super::items::{ItemId, Items};

/// What must agree besides the item.
#[derive(Clone, Copy)]
struct Likeness {
    price: bool,
    photo: bool,
    spelling: bool,
}

const CLOSEST_FIRST: [Likeness; 6] = [
    Likeness { price: true, photo: true, spelling: true },
    Likeness { price: true, photo: false, spelling: true },
    Likeness { price: true, photo: true, spelling: false },
    Likeness { price: true, photo: false, spelling: false },
    Likeness { price: false, photo: true, spelling: false },
    Likeness { price: false, photo: false, spelling: false },
];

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
            price: self.price.filter(|_| likeness.price),
            source: self.source.filter(|_| likeness.photo),
            spelling: self.spelling.filter(|_| likeness.spelling),
        }
    }
}

/// Returns the pairs, and the rows left over.
pub fn pair<'a>(
    items: &Items,
    mut rows: Vec<&'a Row>,
    mut puzzles: BTreeMap<Day, &'a Puzzle>,
    now: Timestamp,
) -> (Vec<(&'a Row, &'a Puzzle)>, Vec<&'a Row>) {
    rows.sort_by_cached_key(|row| (row.price, row.currency.to_string(), items.source_of(row), &row.name, &row.package));
    let mut spare_days: HashMap<ItemId, isize> = HashMap::new();
    puzzles.values().for_each(|puzzle| *spare_days.entry(items.of_puzzle(puzzle)).or_default() += 1);
    rows.iter().for_each(|row| *spare_days.entry(items.of_row(row)).or_default() -= 1);

    let has_spare_days = |row: &Row| spare_days.get(&items.of_row(row)) > Some(&0);

    let mut pairs = Vec::new();
    let frozen_first = CLOSEST_FIRST.into_iter().filter(|likeness| likeness.price).map(|likeness| (likeness, true));
    for (likeness, only_frozen) in frozen_first.chain(CLOSEST_FIRST.map(|likeness| (likeness, false))) {
        let mut alike: HashMap<Likes, Vec<&Puzzle>> = HashMap::new();
        for &puzzle in puzzles.values().filter(|puzzle| !only_frozen || puzzle.date.is_frozen(now)) {
            alike.entry(of_puzzle(items, puzzle).within(likeness)).or_default().push(puzzle);
        }
        rows.retain(|&row| {
            let days = alike.get_mut(&of_row(items, row).within(likeness));
            let latest = days.filter(|_| !(only_frozen && has_spare_days(row))).and_then(Vec::pop);
            pairs.extend(latest.and_then(|puzzle| puzzles.remove(&puzzle.date)).map(|puzzle| (row, puzzle)));
            latest.is_none()
        });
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
