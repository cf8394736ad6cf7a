//! Which rows and puzzles are the same item: those with the same sku, or where either has none, the same name.

use std::collections::{HashMap, HashSet};

use lists::Row;
use protocol::{Puzzle, name_key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ItemId(usize);

/// What says which item a row or a puzzle is.
pub struct Identity<'a> {
    sku: Option<&'a str>,
    /// The key of its name, then those of its former names.
    names: Vec<String>,
}

impl<'a> Identity<'a> {
    pub fn of_row(row: &'a Row) -> Self {
        Self::new(row.sku.as_deref(), name_key(&row.name, row.package.as_deref()), &row.former_keys)
    }

    pub fn of_puzzle(puzzle: &'a Puzzle) -> Self {
        Self::new(puzzle.sku.as_deref(), puzzle.name_key(), &puzzle.former_keys)
    }

    fn new(sku: Option<&'a str>, name: String, former: &[String]) -> Self {
        Self { sku, names: [name].into_iter().chain(former.iter().map(|key| name_key(key, None))).collect() }
    }
}

/// The item of each of `all`, in their order. A name that several skus share stands for the first of them.
pub fn identify<'a>(all: impl IntoIterator<Item = Identity<'a>>) -> Vec<ItemId> {
    let mut all: Vec<_> = all.into_iter().enumerate().collect();
    all.sort_by_key(|(_, identity)| identity.sku.is_none());
    let (mut by_sku, mut by_name) = (HashMap::new(), HashMap::new());
    let mut ids = Vec::new();
    for (index, Identity { sku, names }) in all {
        let id = match sku {
            Some(sku) => *by_sku.entry(sku).or_insert(ItemId(index)),
            None => names.iter().find_map(|name| by_name.get(name).copied()).unwrap_or(ItemId(index)),
        };
        for name in names {
            by_name.entry(name).or_insert(id);
        }
        ids.push((index, id));
    }
    ids.sort_by_key(|(index, _)| *index);
    ids.into_iter().map(|(_, id)| id).collect()
}

/// The bank, where each puzzle that has no sku takes a new one from a row of its name, and of its price if there is one.
pub fn with_skus(bank: &[Puzzle], rows: &[Row]) -> Vec<Puzzle> {
    let known: HashSet<_> = bank.iter().filter_map(|puzzle| puzzle.sku.as_ref()).collect();
    let (mut by_name, mut by_price) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
    for row in rows.iter().rev() {
        if let Some(sku) = row.sku.as_ref().filter(|sku| !known.contains(sku)) {
            let name = name_key(&row.name, row.package.as_deref());
            by_price.entry((name.clone(), row.price)).or_default().push(sku);
            by_name.insert(name, sku);
        }
    }
    let mut bank = bank.to_vec();
    for puzzle in bank.iter_mut().filter(|puzzle| puzzle.sku.is_none() && !by_name.is_empty()) {
        let names = Identity::of_puzzle(puzzle).names;
        let same_price = names.iter().find_map(|name| by_price.get_mut(&(name.clone(), puzzle.price_cents))?.pop());
        puzzle.sku = same_price.or_else(|| names.iter().find_map(|name| by_name.get(name).copied())).cloned();
    }
    bank
}
