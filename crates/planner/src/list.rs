//! An item list, and the puzzle that one of its rows asks for.

use std::{collections::HashMap, path::PathBuf};

use lists::{Image, Row, Slot};
use protocol::{Extras, Picture, Puzzle, name_key};
use rules::Day;
use unicode_normalization::UnicodeNormalization;

use crate::Upload;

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

/// A puzzle to write, and the files to upload for it.
pub(crate) struct Wanted {
    pub puzzle: Puzzle,
    pub uploads: Vec<Upload>,
}

impl Wanted {
    pub fn as_it_is(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), uploads: Vec::new() }
    }
}

impl List {
    /// The first day that it asks for, unless it numbers its own puzzles.
    pub fn earliest(&self, today: Day) -> Option<Day> {
        let day = |row: &Row| match row.slot {
            Slot::Any => Some(today),
            Slot::Date(day) => Some(day),
            Slot::Number(_) => None,
        };
        self.rows.iter().map(day).min().flatten()
    }

    /// What the bank would record as the source of this row's photo.
    pub(crate) fn source_of(&self, row: &Row) -> Option<String> {
        self.source(row.image.as_ref(), row.source.as_ref())
    }

    /// `first` is where an exported copy first came from.
    fn source(&self, image: Option<&Image>, first: Option<&String>) -> Option<String> {
        match (image, self.file_of(image)) {
            (Some(Image::Url(url)), _) => Some(url.clone()),
            (_, Some((_, file))) => first.cloned().filter(|_| file.is_exported).or_else(|| Some(file.source())),
            _ => first.cloned(),
        }
    }

    /// The puzzle that `row` asks for. It inherits from `known`, a puzzle of its item, what the list may lag behind: a
    /// corrected name or price, stored photos, and the extras that the row leaves empty.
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
        let stored = known.map(Puzzle::pictures).unwrap_or_default();
        let mut uploads = Vec::new();
        let mut picture = |place, image: Option<&Image>, first, stored: &[Picture]| {
            let picture = self.picture(image, first, stored);
            let file = self.file_of(image).filter(|_| picture.photo.is_none());
            uploads.extend(file.map(|(path, _)| Upload { place, path: path.clone() }));
            picture
        };
        let Picture { source, photo } =
            picture(0, row.image.as_ref(), row.source.as_ref(), stored.get(..1).unwrap_or_default());
        let first_source = |place: usize| row.further_sources.get(place - 1).and_then(Option::as_ref);
        let further = (1..)
            .zip(&row.extras.photos)
            .map(|(place, image)| picture(place, Some(image), first_source(place), &stored));
        let listed = row.extras.with_photos(further.collect());
        let kept = known.map(|known| known.extras.clone()).unwrap_or_default();
        let extras = Extras {
            clues: if listed.clues.is_empty() { kept.clues } else { listed.clues },
            photos: if listed.photos.is_empty() { kept.photos } else { listed.photos },
            note: listed.note.or(kept.note),
            link: listed.link.or(kept.link),
        };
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
            extras,
        };
        Wanted { puzzle, uploads }
    }

    /// A row that names no photo, or the one that the item already has, keeps what is stored.
    fn picture(&self, image: Option<&Image>, first: Option<&String>, stored: &[Picture]) -> Picture {
        let source = self.source(image, first);
        let is_it = |known: &&Picture| match (image, self.file_of(image), &known.photo) {
            (None, ..) => true,
            (_, Some((_, file)), Some(photo)) => photo.digest == file.digest || known.source == Some(file.source()),
            (_, Some(_), None) => false,
            (_, None, _) => known.source == source,
        };
        stored.iter().find(is_it).cloned().unwrap_or(Picture { source, photo: None })
    }

    fn file_of(&self, image: Option<&Image>) -> Option<(&PathBuf, &PhotoFile)> {
        let Some(Image::File(path)) = image else { return None };
        self.files.get_key_value(path)
    }
}

impl PhotoFile {
    /// How the bank records that a photo came from this file.
    pub fn source(&self) -> String {
        format!("sha256:{}", self.digest)
    }
}

fn joined<T: Clone + PartialEq>(stored: Option<&Vec<T>>, listed: &[T]) -> Vec<T> {
    let stored = stored.map_or(&[][..], Vec::as_slice);
    stored.iter().chain(listed.iter().filter(|value| !stored.contains(value))).cloned().collect()
}
