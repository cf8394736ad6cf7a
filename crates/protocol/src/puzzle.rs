use rules::{Cents, Currency, Day};
use serde::{Deserialize, Serialize};

use crate::Label;

/// How many photos one call may upload, download or attach.
pub const MAX_PHOTOS_PER_CALL: usize = 20;

/// One day of the bank, price included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    pub date: Day,
    pub name: String,
    pub package: Option<String>,
    pub currency: Currency,
    pub price_cents: Cents,
    /// Where the photo comes from: an `http(s)` URL, or `sha256:<hex>` of the operator's own file.
    pub source: Option<String>,
    pub photo: Option<Photo>,
    /// What the operator's list calls the item, whatever its name.
    pub sku: Option<String>,
    /// Puzzles that share this keep their prices secret until the last of them is over. The planner chooses it, and
    /// without one the Worker uses the [name's key](crate::name_key).
    pub item_key: Option<String>,
    /// The [keys](crate::name_key) of the names that this item had before it was corrected.
    #[serde(default)]
    pub former_keys: Vec<String>,
    /// The prices that this puzzle had before it was corrected.
    #[serde(default)]
    pub wrong_prices: Vec<Cents>,
    /// It is out of play, and another puzzle may have its date.
    #[serde(default)]
    pub withdrawn: bool,
    /// It was withdrawn before its day began.
    #[serde(default)]
    pub unseen: bool,
}

impl Puzzle {
    pub fn name_key(&self) -> String {
        crate::name_key(&self.name, self.package.as_deref())
    }

    pub fn item_key(&self) -> String {
        self.item_key.clone().unwrap_or_else(|| self.name_key())
    }
}

/// A photo in R2.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Photo {
    /// Random: the object's key, and the last part of its public address.
    pub version: String,
    pub width: u32,
    pub height: u32,
    /// SHA-256 of the stored bytes, in hex.
    pub digest: String,
    /// The Worker fetched it and could only drop its metadata. `photos sync` turns and resizes it.
    pub raw: bool,
}

/// Gives a day, frozen or not, another photo. With no `photo`, the Worker fetches `source` itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attachment {
    pub date: Day,
    /// The [key](Puzzle::item_key) of the item meant. Nothing happens if the day holds another by now.
    pub item_key: String,
    pub source: Option<String>,
    pub photo: Option<Photo>,
}

/// `POST /api/admin/puzzles/<date>/correct`. The price and the currency are for this day alone.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Correction {
    pub name: String,
    pub package: Option<String>,
    pub price_cents: Option<Cents>,
    pub currency: Option<Currency>,
    /// The days that take the name. The default is every day with this one's [key](Puzzle::item_key).
    pub dates: Option<Vec<Day>>,
    /// Made after the renaming, which gives its days the key of the new name.
    #[serde(default)]
    pub labels: Vec<Label>,
}
