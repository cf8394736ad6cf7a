//! What an item may have besides its name, price and first photo.

use rules::{Cents, Currency, MAX_GUESSES};
use serde::{Deserialize, Serialize};

use crate::{ItemError, MAX_SOURCE_CHARS, Photo, holds_price, item::has_control};

/// One for each miss that leaves a guess. There may be as many further photos.
pub const MAX_CLUES: usize = MAX_GUESSES - 1;
pub const MAX_CLUE_CHARS: usize = 200;
pub const MAX_NOTE_CHARS: usize = 1000;

/// `P` is a photo as its holder knows it: stored, or only named by a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, bound(deserialize = "P: Deserialize<'de>"))]
pub struct Extras<P = Picture> {
    /// Each miss reveals the next clue and the next photo.
    pub clues: Vec<String>,
    pub photos: Vec<P>,
    /// The end of the game reveals these.
    pub note: Option<String>,
    pub link: Option<String>,
}

/// A photo's [source](crate::Puzzle::source), and the photo once it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub source: Option<String>,
    pub photo: Option<Photo>,
}

impl<P> Default for Extras<P> {
    fn default() -> Self {
        Self { clues: Vec::new(), photos: Vec::new(), note: None, link: None }
    }
}

impl<P> Extras<P> {
    pub fn is_empty(&self) -> bool {
        self.clues.is_empty() && self.photos.is_empty() && self.note.is_none() && self.link.is_none()
    }

    pub fn with_photos<Q>(&self, photos: Vec<Q>) -> Extras<Q> {
        Extras { clues: self.clues.clone(), photos, note: self.note.clone(), link: self.link.clone() }
    }

    pub fn check(&self) -> Result<(), ItemError> {
        if self.clues.len().max(self.photos.len()) > MAX_CLUES {
            return Err(ItemError::ManyClues);
        }
        self.clues.iter().try_for_each(|clue| check_text(clue, MAX_CLUE_CHARS, ItemError::LongClue))?;
        self.note.iter().try_for_each(|note| check_text(note, MAX_NOTE_CHARS, ItemError::LongNote))?;
        self.link.as_deref().is_none_or(is_link).then_some(()).ok_or(ItemError::Link)
    }

    pub fn check_against(&self, price: Cents, currency: Currency) -> Result<(), ItemError> {
        self.check()?;
        let gives_it_away = self.clues.iter().any(|clue| holds_price(clue, price, currency));
        if gives_it_away { Err(ItemError::ClueHoldsPrice) } else { Ok(()) }
    }
}

fn check_text(text: &str, max_chars: usize, too_long: ItemError) -> Result<(), ItemError> {
    match text {
        _ if text.chars().count() > max_chars => Err(too_long),
        _ if has_control(text) => Err(ItemError::Control),
        _ => Ok(()),
    }
}

fn is_link(text: &str) -> bool {
    let (scheme, rest) = text.split_once("://").unwrap_or_default();
    ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known))
        && rest.starts_with(char::is_alphanumeric)
        && text.chars().count() <= MAX_SOURCE_CHARS
        && !has_control(text)
}
