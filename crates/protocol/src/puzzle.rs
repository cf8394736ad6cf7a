use rules::{Cents, Currency, Day};
use serde::{Deserialize, Serialize};

use crate::{Extras, ItemError, Label, Picture, check_item};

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
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    pub extras: Extras,
}

impl Puzzle {
    pub fn name_key(&self) -> String {
        crate::name_key(&self.name, self.package.as_deref())
    }

    pub fn item_key(&self) -> String {
        self.item_key.clone().unwrap_or_else(|| self.name_key())
    }

    pub fn check(&self) -> Result<(), ItemError> {
        check_item(&self.name, self.package.as_deref(), self.price_cents, self.currency)?;
        self.extras.check_against(self.price_cents, self.currency)
    }

    /// Its first photo, which may be empty, and then the further ones. An index here is a photo's place.
    pub fn pictures(&self) -> Vec<Picture> {
        let first = Picture { source: self.source.clone(), photo: self.photo.clone() };
        [first].into_iter().chain(self.extras.photos.iter().cloned()).collect()
    }

    pub fn set_photo(&mut self, place: usize, photo: Option<Photo>) {
        let mut places = [&mut self.photo].into_iter().chain(self.extras.photos.iter_mut().map(|one| &mut one.photo));
        if let Some(place) = places.nth(place) {
            *place = photo;
        }
    }

    /// Gives a day this puzzle's photos and extras.
    pub fn attachment(&self) -> Attachment {
        let Self { date, source, photo, extras, .. } = self.clone();
        Attachment { date, item_key: self.item_key(), source, photo, place: 0, extras: Some(extras) }
    }
}

/// A photo in R2.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// From 1, this is one of the further photos. It is stored only if that place still has this `source`.
    #[serde(default)]
    pub place: usize,
    /// Replaces the day's own.
    pub extras: Option<Extras>,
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
    /// Made first, in the same transaction.
    pub attachment: Option<Attachment>,
    pub basis: Option<Basis>,
}

/// Makes a correction or a withdrawal give 409 `CONFLICT` if the bank has changed since it was planned.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Basis {
    pub base_version: String,
    /// As an import's id, it becomes the bank's version, so that the call is safe to repeat.
    pub id: String,
}
