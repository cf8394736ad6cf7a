//! Pairs undated rows with the days of their items, whatever the order of the file.
//!
//! Only a repeated item leaves a choice. Then the closest likeness goes first, and among equals the earliest day. A row
//! whose price is new goes to an open day if there is one, and never to a day that is over: its item may be returning.

use std::collections::{BTreeMap, HashMap, VecDeque};

use lists::Row;
use rules::{Cents, Day, LiveDays};

use crate::{List, items::ItemId, repeats::Marked};

/// What a row and a puzzle may have in common besides their item, the most telling first.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Trait<'a> {
    Price(Cents),
    Spelling(&'a str, Option<&'a str>),
    Photo(Option<String>),
}

pub type Listed<'a> = (&'a Row, ItemId);

/// Takes the paired days out of `days`. Returns the pairs, and the rows left over.
pub fn pair<'a, 'b>(
    list: &List,
    rows: Vec<Listed<'a>>,
    days: &mut BTreeMap<Day, &'b Marked<'b>>,
    now: LiveDays,
) -> (Vec<(Listed<'a>, &'b Marked<'b>)>, Vec<Listed<'a>>) {
    let traits_of = |row: &'a Row| {
        vec![
            Trait::Price(row.price),
            Trait::Spelling(&row.name, row.package.as_deref()),
            Trait::Photo(list.source_of(row)),
        ]
    };
    let mut rows: Vec<_> = rows.into_iter().map(|listed| (traits_of(listed.0), listed)).collect();
    rows.sort_by(|(one, _), (other, _)| one.cmp(other));
    let mut pairs = Vec::new();
    for shared in (0..=3).rev() {
        let mut candidates: Vec<_> = days.values().copied().collect();
        if shared == 0 {
            candidates.retain(|day| !now.is_over(day.puzzle.date));
            candidates.sort_by_key(|day| now.is_frozen(day.puzzle.date));
        }
        let mut alike: HashMap<_, VecDeque<Day>> = HashMap::new();
        for Marked { puzzle, item, .. } in candidates {
            for price in puzzle.wrong_prices.iter().chain([&puzzle.price_cents]) {
                let spelling = Trait::Spelling(&puzzle.name, puzzle.package.as_deref());
                let traits = [Trait::Price(*price), spelling, Trait::Photo(puzzle.source.clone())];
                alike
                    .entry((*item, traits.into_iter().take(shared).collect::<Vec<_>>()))
                    .or_default()
                    .push_back(puzzle.date);
            }
        }
        rows.retain(|(traits, listed)| {
            let queue = alike.get_mut(&(listed.1, traits.iter().take(shared).cloned().collect()));
            let day =
                queue.and_then(|queue| std::iter::from_fn(|| queue.pop_front()).find_map(|date| days.remove(&date)));
            pairs.extend(day.map(|day| (*listed, day)));
            day.is_none()
        });
    }
    rows.sort_by_key(|(_, (row, _))| row.line);
    (pairs, rows.into_iter().map(|(_, listed)| listed).collect())
}
