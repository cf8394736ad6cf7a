use std::path::PathBuf;

use rules::{Cents, Currency, Day, DecimalMark, PuzzleNumber};

/// One item of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Where a person finds it: the row of a spreadsheet, or the place in a JSON list, from 1.
    pub line: usize,
    pub name: String,
    pub package: Option<String>,
    pub price: Cents,
    pub currency: Currency,
    pub image: Option<Image>,
    /// Where the photo first came from, when `image` is an exported copy of it.
    pub source: Option<String>,
    pub slot: Slot,
    /// The [keys](protocol::item_key) that the item had before its name was corrected.
    pub former_keys: Vec<String>,
    pub withdrawn: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Image {
    File(PathBuf),
    Url(String),
}

/// The day that a row asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Any,
    Date(Day),
    Number(PuzzleNumber),
}

/// What to assume where a file cannot say.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub decimal: Option<DecimalMark>,
    pub dates: Option<DateOrder>,
    pub sheet: Option<String>,
}

/// Whether `01/02/2027` is 1 February or January 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}
