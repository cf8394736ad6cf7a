use std::{fmt, path::PathBuf};

use protocol::Extras;
use rules::{Cents, Currency, Day, PuzzleNumber};

use crate::Field;

/// One item of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Where a person finds it: the row of a spreadsheet, or the place in a JSON list, from 1.
    pub line: usize,
    pub name: String,
    pub package: Option<String>,
    /// Identifies the item, whatever its name.
    pub sku: Option<String>,
    pub price: Cents,
    pub currency: Currency,
    pub image: Option<Image>,
    /// Where the photo first came from, when `image` is an exported copy of it.
    pub source: Option<String>,
    pub slot: Slot,
    /// The [keys](protocol::name_key) that the item had before its name was corrected.
    pub former_keys: Vec<String>,
    /// The prices that it had before it was corrected.
    pub wrong_prices: Vec<Cents>,
    pub withdrawn: bool,
    /// It was withdrawn before its day began.
    pub unseen: bool,
    pub extras: Extras<Image>,
    /// As `source`, for each further photo.
    pub further_sources: Vec<Option<String>>,
}

impl Row {
    /// Its photos, each with the field that names it.
    pub fn images(&self) -> impl Iterator<Item = (Field, &Image)> {
        let first = self.image.iter().map(|image| (Field::Image, image));
        first.chain(Field::FURTHER_IMAGES.into_iter().zip(&self.extras.photos))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Image {
    File(PathBuf),
    Url(String),
}

impl fmt::Display for Image {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Url(url) => url.fmt(f),
        }
    }
}

/// The day that a row asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Any,
    Date(Day),
    Number(PuzzleNumber),
}
