//! Which rows and puzzles are the same item, and what a row inherits from the bank: a corrected name, a stored photo.

use std::collections::HashMap;

use bank::{Image, Row};
use protocol::{Photo, Puzzle, item_key};
use rules::Day;

use crate::list::{List, PhotoFile};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ItemId(usize);

pub struct Items<'a> {
    list: &'a List,
    by_day: HashMap<Day, ItemId>,
    by_line: HashMap<usize, ItemId>,
    latest: HashMap<ItemId, &'a Puzzle>,
    reveal_days: HashMap<ItemId, Day>,
    /// An item's puzzles that have a photo, by the photo's source and by its digest.
    pictured: HashMap<(ItemId, &'a str), &'a Puzzle>,
}

impl<'a> Items<'a> {
    pub fn new(list: &'a List, bank: &'a [Puzzle]) -> Self {
        let mut ids = HashMap::new();
        let mut identify = |key: String, former_keys: &[String]| {
            let known = [&key].into_iter().chain(former_keys).find_map(|key| ids.get(key).copied());
            let id = known.unwrap_or(ItemId(ids.len()));
            for key in former_keys.iter().cloned().chain([key]) {
                ids.entry(key).or_insert(id);
            }
            id
        };
        let (mut by_day, mut latest, mut pictured) = (HashMap::new(), HashMap::new(), HashMap::new());
        let mut reveal_days = HashMap::new();
        for puzzle in bank {
            let id = identify(puzzle.key(), &puzzle.former_keys);
            by_day.insert(puzzle.date, id);
            latest.insert(id, puzzle);
            if !puzzle.withdrawn || !reveal_days.contains_key(&id) {
                reveal_days.insert(id, puzzle.date);
            }
            pictured.extend(photo_marks(puzzle).map(|mark| ((id, mark), puzzle)));
        }
        let by_line = list.rows.iter().map(|row| (row.line, identify(key_of(row), &row.former_keys))).collect();
        Self { list, by_day, by_line, latest, reveal_days, pictured }
    }

    /// From now on, the rows of each key stand for its value.
    pub fn merge(&mut self, heirs: &HashMap<ItemId, ItemId>) {
        self.by_line.values_mut().for_each(|item| *item = *heirs.get(item).unwrap_or(item));
    }

    pub fn of_row(&self, row: &Row) -> ItemId {
        self.by_line.get(&row.line).copied().unwrap_or(ItemId(usize::MAX))
    }

    pub fn of_puzzle(&self, puzzle: &Puzzle) -> ItemId {
        self.by_day.get(&puzzle.date).copied().unwrap_or(ItemId(usize::MAX))
    }

    pub fn is_new(&self, row: &Row) -> bool {
        !self.latest.contains_key(&self.of_row(row))
    }

    /// The day whose end publishes the price of this row's item: its last, as a withdrawn day holds nothing back.
    pub fn reveal_day_of(&self, row: &Row) -> Option<Day> {
        self.reveal_days.get(&self.of_row(row)).copied()
    }

    /// What the bank would record as the source of this row's photo.
    pub fn source_of(&self, row: &Row) -> Option<String> {
        match (&row.image, self.list.file_of(row)) {
            (Some(Image::Url(url)), _) => Some(url.clone()),
            (_, Some(file)) => row.source.clone().filter(|_| file.is_exported()).or_else(|| Some(file.source())),
            _ => row.source.clone(),
        }
    }

    /// The puzzle that `row` asks for, and the file to upload for it. `current` is the same item on the same day.
    pub fn puzzle_for(&self, row: &Row, date: Day, current: Option<&Puzzle>) -> (Puzzle, Option<&'a PhotoFile>) {
        let known = current.or(self.latest.get(&self.of_row(row)).copied());
        let corrected = known.filter(|known| known.former_keys.contains(&key_of(row)) && known.key() != key_of(row));
        let (name, package) = corrected.map_or((&row.name, &row.package), |known| (&known.name, &known.package));
        let mut former_keys = known.map(|known| known.former_keys.clone()).unwrap_or_default();
        for key in &row.former_keys {
            if !former_keys.contains(key) {
                former_keys.push(key.clone());
            }
        }
        let (source, photo) = self.photo_for(row, known);
        let upload = self.list.file_of(row).filter(|_| photo.is_none());
        let withdrawn = row.withdrawn || current.is_some_and(|current| current.withdrawn);
        let (name, package, currency, price_cents) = (name.clone(), package.clone(), row.currency, row.price);
        (Puzzle { date, name, package, currency, price_cents, source, photo, former_keys, withdrawn }, upload)
    }

    /// A row that names no photo, or one that the item already has, keeps what is stored.
    fn photo_for(&self, row: &Row, known: Option<&Puzzle>) -> (Option<String>, Option<Photo>) {
        let source = self.source_of(row);
        let marks = match self.list.file_of(row) {
            Some(file) => vec![file.digest.clone(), file.source()],
            None => source.iter().cloned().collect(),
        };
        let has_it = |known: &&Puzzle| match row.image {
            None => true,
            Some(Image::Url(_)) => known.source == source,
            Some(Image::File(_)) => photo_marks(known).any(|mark| marks.iter().any(|wanted| wanted == mark)),
        };
        let elsewhere = || marks.iter().find_map(|mark| self.pictured.get(&(self.of_row(row), mark.as_str())).copied());
        match known.filter(has_it).or_else(elsewhere) {
            Some(holder) => (holder.source.clone(), holder.photo.clone()),
            None => (source, None),
        }
    }
}

fn key_of(row: &Row) -> String {
    item_key(&row.name, row.package.as_deref())
}

fn photo_marks(puzzle: &Puzzle) -> impl Iterator<Item = &str> {
    puzzle.photo.iter().flat_map(|photo| [photo.digest.as_str()].into_iter().chain(puzzle.source.as_deref()))
}
