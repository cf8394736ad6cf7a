//! An item list, and the puzzle that one of its rows asks for.

use std::{collections::HashMap, path::PathBuf};

use lists::{Image, Row};
use protocol::{Photo, Puzzle, name_key};
use rules::Day;
use unicode_normalization::UnicodeNormalization;

#[derive(Default)]
pub struct List {
    pub rows: Vec<Row>,
    /// The photo files that the rows name.
    pub files: HashMap<PathBuf, PhotoFile>,
}

pub struct PhotoFile {
    /// SHA-256, in hex.
    pub digest: String,
    /// It is an untouched copy of a stored photo, whose first source the row gives.
    pub is_exported: bool,
}

/// A puzzle to write, and the file to upload for it.
pub(crate) struct Wanted {
    pub puzzle: Puzzle,
    pub upload: Option<PathBuf>,
}

impl Wanted {
    pub fn as_it_is(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), upload: None }
    }
}

impl List {
    /// What the bank would record as the source of this row's photo.
    pub(crate) fn source_of(&self, row: &Row) -> Option<String> {
        match (&row.image, self.file_of(row)) {
            (Some(Image::Url(url)), _) => Some(url.clone()),
            (_, Some((_, file))) => row.source.clone().filter(|_| file.is_exported).or_else(|| Some(file.source())),
            _ => row.source.clone(),
        }
    }

    /// The puzzle that `row` asks for. It inherits from `known`, a puzzle of its item, what the list may lag behind: a
    /// corrected name or price, and a stored photo.
    pub(crate) fn wanted(&self, row: &Row, date: Day, known: Option<&Puzzle>) -> Wanted {
        let key = name_key(&row.name, row.package.as_deref());
        let is_same_text = |stored: Option<&str>, listed: Option<&str>| {
            stored.unwrap_or_default().nfc().eq(listed.unwrap_or_default().chars())
        };
        let keeps_name = |known: &&Puzzle| {
            let is_corrected =
                known.name_key() != key && known.former_keys.iter().any(|former| name_key(former, None) == key);
            is_corrected
                || is_same_text(Some(&known.name), Some(&row.name))
                    && is_same_text(known.package.as_deref(), row.package.as_deref())
        };
        let (name, package) =
            known.filter(keeps_name).map_or((&row.name, &row.package), |known| (&known.name, &known.package));
        let corrected = known.filter(|known| known.wrong_prices.contains(&row.price));
        let (source, photo) = self.photo_for(row, known);
        let upload = self.file_of(row).filter(|_| photo.is_none()).map(|(path, _)| path.clone());
        let puzzle = Puzzle {
            date,
            name: name.clone(),
            package: package.clone(),
            currency: row.currency,
            price_cents: corrected.map_or(row.price, |known| known.price_cents),
            source,
            photo,
            sku: row.sku.clone().or_else(|| known?.sku.clone()),
            item_key: known.and_then(|known| known.item_key.clone()),
            former_keys: joined(known.map(|known| &known.former_keys), &row.former_keys),
            wrong_prices: joined(known.map(|known| &known.wrong_prices), &row.wrong_prices),
            withdrawn: false,
            unseen: false,
        };
        Wanted { puzzle, upload }
    }

    /// A row that names no photo, or the one that the item already has, keeps what is stored.
    fn photo_for(&self, row: &Row, known: Option<&Puzzle>) -> (Option<String>, Option<Photo>) {
        let source = self.source_of(row);
        let has_it = |known: &&Puzzle| match (&row.image, self.file_of(row), &known.photo) {
            (None, ..) => true,
            (_, Some((_, file)), Some(photo)) => photo.digest == file.digest || known.source == Some(file.source()),
            (_, Some(_), None) => false,
            (_, None, _) => known.source == source,
        };
        known.filter(has_it).map_or((source.clone(), None), |known| (known.source.clone(), known.photo.clone()))
    }

    fn file_of(&self, row: &Row) -> Option<(&PathBuf, &PhotoFile)> {
        let Some(Image::File(path)) = &row.image else { return None };
        self.files.get_key_value(path)
    }
}

impl PhotoFile {
    /// How the bank records that a photo came from this file.
    fn source(&self) -> String {
        format!("sha256:{}", self.digest)
    }
}

fn joined<T: Clone + PartialEq>(stored: Option<&Vec<T>>, listed: &[T]) -> Vec<T> {
    let stored = stored.map_or(&[][..], Vec::as_slice);
    stored.iter().chain(listed.iter().filter(|value| !stored.contains(value))).cloned().collect()
}
