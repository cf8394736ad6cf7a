//! What the operator says where a file cannot.

use std::collections::{BTreeMap, BTreeSet};

use rules::{Currency, DecimalMark};
use serde::{Deserialize, Serialize};

use crate::Field;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub decimal: Option<DecimalMark>,
    pub dates: Option<DateOrder>,
    pub sheet: Option<String>,
    pub choices: Choices,
    pub site: SiteHabits,
    /// They hold wherever `choices` says nothing.
    pub remembered: Vec<Remembered>,
}

/// What the site's settings say. They hold only where neither the file nor the operator says otherwise.
#[derive(Clone, Copy, Debug, Default)]
pub struct SiteHabits {
    pub currency: Option<Currency>,
    pub decimal: Option<DecimalMark>,
    pub dates: Option<DateOrder>,
}

/// How the site's language writes numbers and dates, as the build found it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Notation {
    has_decimal_comma: bool,
    day_first: Option<bool>,
}

impl SiteHabits {
    pub fn new(currency: Option<Currency>, notation: Option<Notation>) -> Self {
        let mark =
            |notation: Notation| if notation.has_decimal_comma { DecimalMark::Comma } else { DecimalMark::Point };
        let order = |day_first| if day_first { DateOrder::DayFirst } else { DateOrder::MonthFirst };
        Self {
            currency,
            decimal: notation.map(mark),
            dates: notation.and_then(|notation| notation.day_first).map(order),
        }
    }
}

/// Whether `01/02/2027` is 1 February or January 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    /// The heading of each field. An empty one leaves the field without a column.
    pub columns: BTreeMap<Field, String>,
    /// The currency of the prices that do not name theirs.
    pub currency: Option<Currency>,
    /// Whether a shop's further photos of a product, or the further links in a photo's cell, are revealed by misses.
    #[serde(default)]
    pub extra_photos: Option<bool>,
}

/// The choices that were made for files with these headings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remembered {
    /// In lower case.
    pub headings: BTreeSet<String>,
    pub choices: Choices,
}

impl Options {
    pub(crate) fn choices_for(&self, headings: BTreeSet<String>) -> Remembered {
        let earlier = self.remembered.iter().find(|earlier| earlier.headings == headings);
        let mut choices = earlier.map(|earlier| earlier.choices.clone()).unwrap_or_default();
        choices.columns.extend(self.choices.columns.clone());
        choices.currency = self.choices.currency.or(choices.currency);
        choices.extra_photos = self.choices.extra_photos.or(choices.extra_photos);
        Remembered { headings, choices }
    }
}
