//! The form for one item.

use lists::{Image, Row, Slot};
use planner::{Edit, List, PhotoFile, Upload};
use protocol::{Extras, Picture, Puzzle};
use rules::{Cents, Currency, Day};
use serde::Deserialize;

use crate::{Result, Site, refuse};

pub const NO_CURRENCY: &str = "The currency should be a code like USD or EUR.";

/// It has only the fields that the editor changed, so that saving it again undoes nobody else's change.
#[derive(Deserialize)]
pub struct Form {
    name: Option<String>,
    package: Option<String>,
    price: Option<String>,
    currency: Option<String>,
    /// One a line.
    clues: Option<String>,
    note: Option<String>,
    link: Option<String>,
    photos: Option<Vec<Chosen>>,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Chosen {
    Kept(Picture),
    /// By its digest, which is also its path.
    File(String),
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn filled(text: &str) -> Option<String> {
    Some(one_line(text)).filter(|text| !text.is_empty())
}

impl Form {
    /// `currency` is the one that the item has so far.
    pub fn edit(&self, site: &Site, currency: Currency) -> Result<Edit> {
        let chosen = self.currency.as_ref().map(|code| code.trim().parse::<Currency>()).transpose();
        let Ok(chosen) = chosen else { return refuse(NO_CURRENCY) };
        let decimals = chosen.unwrap_or(currency).decimals();
        if self.price.is_none() && decimals != currency.decimals() {
            return refuse("That currency has other decimals, so type the price too.");
        }
        let price = self.price.as_ref().map(|typed| Cents::parse_typed(typed, site.decimal_mark(), decimals));
        let [name, package] = [&self.name, &self.package].map(|text| text.as_deref().map(one_line));
        Ok(Edit { name, package, price: price.transpose()?, currency: chosen, sku: None })
    }

    fn texts<P>(&self, kept: Extras<P>) -> Extras<P> {
        Extras {
            clues: self.clues.as_ref().map_or(kept.clues, |clues| clues.lines().filter_map(filled).collect()),
            photos: kept.photos,
            note: self.note.as_deref().map_or(kept.note, filled),
            link: self.link.as_deref().map_or(kept.link, filled),
        }
    }

    /// A sentence for each field of this form that someone else has changed since the puzzle was `seen`.
    pub fn clashes(&self, now: &Puzzle, seen: &Puzzle) -> Vec<String> {
        let texts = |puzzle: &Puzzle| {
            let Puzzle { name, package, extras, .. } = puzzle.clone();
            [Some(name), package, extras.note, extras.link]
        };
        let own = [("name", &self.name), ("package", &self.package), ("note", &self.note), ("link", &self.link)];
        let changed =
            own.iter().zip(texts(now)).zip(texts(seen)).filter(|(((_, own), now), seen)| own.is_some() && now != seen);
        let texts = changed.map(|(((field, _), now), _)| {
            format!("The {field} is now “{}”. Yours replaces it.", now.unwrap_or_default())
        });
        let is_repriced = self.price.is_some() && now.price_cents != seen.price_cents;
        texts.chain(is_repriced.then(|| "The price has been changed too. Yours replaces it.".into())).collect()
    }

    /// `before` with the form's photos and extras, and the files that those need. The form was opened on `seen`.
    pub fn dress(&self, before: &Puzzle, seen: &Puzzle) -> (Puzzle, Vec<Upload>) {
        let (mut after, mut uploads) =
            (Puzzle { extras: self.texts(before.extras.clone()), ..before.clone() }, Vec::new());
        if self.clues.is_some() {
            after.extras.clues = merged(&after.extras.clues, &seen.extras.clues, &before.extras.clues);
        }
        let Some(photos) = &self.photos else { return (after, uploads) };
        let kept = |puzzle: &Puzzle| {
            Vec::from_iter(puzzle.pictures().into_iter().filter(|one| *one != Picture::default()).map(Chosen::Kept))
        };
        let photos = merged(photos, &kept(seen), &kept(before));
        let mut pictures = photos.iter().enumerate().map(|(place, chosen)| match chosen {
            Chosen::Kept(picture) => picture.clone(),
            Chosen::File(digest) => {
                uploads.push(Upload { place, path: digest.into() });
                // A first photo keeps its recorded source, so that the unedited list does not bring the old one back.
                let recorded = before.source.clone().filter(|_| place == 0);
                Picture { source: recorded.or(Some(file(digest).source())), photo: None }
            }
        });
        Picture { source: after.source, photo: after.photo } = pictures.next().unwrap_or_default();
        after.extras.photos = pictures.collect();
        (after, uploads)
    }

    /// A new item, as a list of one row.
    pub fn list(&self, site: &Site, date: Option<Day>) -> Result<List> {
        let Edit { name, package, price, currency, .. } = self.edit(site, site.currency())?;
        let Some(price) = price else { return refuse("An item needs a price.") };
        let digests = self.photos.iter().flatten().filter_map(|chosen| match chosen {
            Chosen::File(digest) => Some(digest),
            Chosen::Kept(_) => None,
        });
        let mut images = digests.clone().map(|digest| Image::File(digest.into()));
        let row = Row {
            line: 1,
            name: name.unwrap_or_default(),
            package: package.filter(|package| !package.is_empty()),
            sku: None,
            price,
            currency: currency.unwrap_or(site.currency()),
            image: images.next(),
            source: None,
            slot: date.map_or(Slot::Any, Slot::Date),
            former_keys: Vec::new(),
            wrong_prices: Vec::new(),
            withdrawn: false,
            unseen: false,
            extras: self.texts(Extras { photos: images.collect(), ..Extras::default() }),
            further_sources: Vec::new(),
        };
        Ok(List { rows: vec![row], files: digests.map(|digest| (digest.into(), file(digest))).collect() })
    }
}

/// `own`, with what others have added and removed between `seen` and `now`.
fn merged<T: Clone + PartialEq>(own: &[T], seen: &[T], now: &[T]) -> Vec<T> {
    let staying = own.iter().filter(|one| now.contains(one) || !seen.contains(one));
    staying.chain(now.iter().filter(|one| !seen.contains(one) && !own.contains(one))).cloned().collect()
}

fn file(digest: &str) -> PhotoFile {
    PhotoFile { digest: digest.into(), is_exported: false }
}
