use rules::{Cents, Currency, Day};
use serde::{Deserialize, Serialize};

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
    /// The [keys](crate::item_key) that this item had before its name was corrected.
    #[serde(default)]
    pub former_keys: Vec<String>,
    #[serde(default)]
    pub withdrawn: bool,
}

impl Puzzle {
    /// The [key](crate::item_key) of its item.
    pub fn key(&self) -> String {
        crate::item_key(&self.name, self.package.as_deref())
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

/// `GET /api/admin/puzzles?after=<date>`: the bank in date order.
#[derive(Debug, Serialize, Deserialize)]
pub struct PuzzlePage {
    pub puzzles: Vec<Puzzle>,
    /// The `after` of the next page.
    pub next: Option<Day>,
}

/// Gives a day, frozen or not, another photo. With no `photo`, the Worker fetches `source` itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attachment {
    pub date: Day,
    /// The [key](crate::item_key) of the item meant. Nothing happens if the day holds another by now.
    pub item_key: String,
    pub source: Option<String>,
    pub photo: Option<Photo>,
}

/// `POST /api/admin/puzzles/<date>/correct`: renames the item on every day that it is scheduled.
#[derive(Debug, Serialize, Deserialize)]
pub struct Correction {
    pub name: String,
    pub package: Option<String>,
}
