//! Every reason for which a row, a move or a correction is refused, and its wording.

use protocol::{ItemError, Puzzle};
use rules::{Cents, Currency, Day};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    #[error(transparent)]
    Item(#[from] ItemError),
    #[error("{0} is before puzzle #1")]
    BeforeFirst(Day),
    #[error("{0} is past")]
    Past(Day),
    #[error("{0} has no puzzle")]
    Empty(Day),
    #[error("{0} has a puzzle, and a withdrawn one comes back only on an empty day")]
    Taken(Day),
    /// The day would lose its item. Withdrawing that item frees it.
    #[error("{0} is frozen, so it keeps its item")]
    Frozen(Day),
    /// The day's own item would change, as a correction can do.
    #[error("{0} is frozen, so its name and price stay as they are")]
    NeedsCorrection(Day, Edit),
    #[error("it was withdrawn from {0}")]
    Withdrawn(Day),
    #[error("its price is already published (played on {0})")]
    Published(Day),
    /// A new item is a likely repeat of this day's, which the list does not have.
    #[error("it looks like the item of {0} under a new name or sku")]
    Renamed(Day, Edit),
}

/// What a correction would have to change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    pub name: Option<String>,
    /// Empty for none.
    pub package: Option<String>,
    pub price: Option<Cents>,
    pub currency: Option<Currency>,
    pub sku: Option<String>,
}

impl Edit {
    /// In what players see, so never in the sku.
    pub fn between(before: &Puzzle, after: &Puzzle) -> Self {
        Self {
            name: (before.name != after.name).then(|| after.name.clone()),
            package: (before.package != after.package).then(|| after.package.clone().unwrap_or_default()),
            price: (before.price_cents != after.price_cents).then_some(after.price_cents),
            // A price is written by its currency's decimals, so one that has not two goes with it.
            currency: (before.currency != after.currency
                || before.price_cents != after.price_cents && after.currency.decimals() != 2)
                .then_some(after.currency),
            sku: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

pub(crate) fn check_item(puzzle: &Puzzle) -> Result<(), Refusal> {
    Ok(puzzle.check()?)
}
