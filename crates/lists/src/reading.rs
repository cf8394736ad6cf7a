//! A list's items, and how the file was understood.

use std::fmt;

use crate::{Field, Remembered, Row};

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub rows: Vec<Row>,
    /// The shop whose export this is.
    pub shop: Option<&'static str>,
    /// The heading that gave each field. A shop's package or photo may come from several.
    pub columns: Vec<(Field, String)>,
    pub currency: CurrencySource,
    pub skipped: Vec<Skipped>,
    /// The operator's choices that applied, to be remembered for the next file like this one.
    pub choices: Remembered,
}

impl Reading {
    /// Neither the file nor the operator has said that the prices are in US dollars.
    pub fn assumes_dollars(&self) -> bool {
        matches!(self.currency, CurrencySource::Default | CurrencySource::DollarSign)
    }
}

/// Why the rows have the currency that they have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CurrencySource {
    /// The currency column, with its heading.
    Column(String),
    /// The price's heading.
    Heading(String),
    /// A sign or code beside the prices, or in their number format.
    Prices,
    Chosen,
    /// `currency` in the site's settings.
    Site,
    /// Nothing but a `$`.
    DollarSign,
    Default,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub line: usize,
    pub name: Option<String>,
    pub why: Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    Draft,
    Archived,
    GiftCard,
    NoPrice,
    Section,
    OtherVariant,
    ExtraPhoto,
}

/// A noun that takes a plain `s`.
impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Draft => "draft",
            Self::Archived => "archived product",
            Self::GiftCard => "gift card",
            Self::NoPrice => "unpriced product",
            Self::Section => "section heading",
            Self::OtherVariant => "variant row",
            Self::ExtraPhoto => "extra-photo row",
        })
    }
}
