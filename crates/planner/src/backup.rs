//! What an export consists of: a list, with a folder of photos and a file of daily totals beside it.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use lists::{Image, Row, Slot};
use protocol::{Change, DayTotals, MAX_PUZZLES, Photo, Picture, Puzzle};

use crate::Plan;

/// The list's name in the archive that the editors' page saves.
pub const ARCHIVED_LIST: &str = "bank.csv";
/// How much of its digest names an exported photo.
const NAME_DIGITS: usize = 20;
const RAW: &str = "-raw";
/// Room for the path of a photo, however the export is named, and for its digest.
const PHOTO_BYTES: usize = 190;

/// From the list's folder.
pub fn photo_folder(list: &Path) -> PathBuf {
    format!("{}-photos", list.file_stem().unwrap_or_default().display()).into()
}

pub fn totals_path(list: &Path) -> PathBuf {
    list.with_file_name(format!("{}-totals.csv", list.file_stem().unwrap_or_default().display()))
}

/// What an export calls `photo`, less the extension. The name lets an import know the file for an untouched copy.
pub fn photo_stem(photo: &Photo) -> String {
    let digits = photo.digest.chars().filter(char::is_ascii_hexdigit).take(NAME_DIGITS);
    digits.chain(if photo.raw { RAW } else { "" }.chars()).collect()
}

pub fn is_untouched(photo: &Path, digest: &str) -> bool {
    let digits = stem(photo).trim_end_matches(RAW);
    digits.len() == NAME_DIGITS && digest.starts_with(digits)
}

pub fn is_raw(photo: &Path) -> bool {
    stem(photo).ends_with(RAW)
}

fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

/// `file_of` says where a stored photo's copy is.
pub fn row(puzzle: &Puzzle, file_of: impl Fn(&Photo) -> Option<PathBuf>) -> Row {
    let copied = |Picture { source, photo }: Picture| match photo.as_ref().and_then(&file_of) {
        Some(file) => Some((Image::File(file), source)),
        None => source.filter(|source| !source.starts_with("sha256:")).map(|link| (Image::Url(link), None)),
    };
    let mut pictures = puzzle.pictures().into_iter().map(copied);
    let (image, source) = pictures.next().flatten().unzip();
    let (further, further_sources) = pictures.flatten().unzip();
    Row {
        line: 0,
        name: puzzle.name.clone(),
        package: puzzle.package.clone(),
        sku: puzzle.sku.clone(),
        price: puzzle.price_cents,
        currency: puzzle.currency,
        source: source.flatten(),
        image,
        slot: Slot::Date(puzzle.date),
        former_keys: puzzle.former_keys.clone(),
        wrong_prices: puzzle.wrong_prices.clone(),
        withdrawn: puzzle.withdrawn,
        unseen: puzzle.unseen,
        extras: puzzle.extras.with_photos(further),
        further_sources,
    }
}

#[derive(Debug, thiserror::Error)]
#[error("This would make a bank too large to restore from an export: {0}.")]
pub struct TooLarge(String);

/// Refuses a bank whose export could not be imported again.
pub fn check_size(bank: &[Puzzle]) -> Result<(), TooLarge> {
    if bank.len() > MAX_PUZZLES {
        return Err(TooLarge(format!("{} puzzles, where {MAX_PUZZLES} fit", bank.len())));
    }
    let rows: Vec<_> = bank.iter().map(|puzzle| row(puzzle, |_| None)).collect();
    let mut csv = Vec::new();
    lists::write_csv(&mut csv, &rows).map_err(|error| TooLarge(error.to_string()))?;
    let photos = bank.iter().map(|puzzle| usize::from(puzzle.source.is_some()) + puzzle.extras.photos.len());
    if csv.len() + photos.sum::<usize>() * PHOTO_BYTES > lists::MAX_BYTES {
        return Err(TooLarge(format!("its names and links would pass {} MB", lists::MAX_BYTES >> 20)));
    }
    Ok(())
}

/// Restores the `saved` totals that the site lacks. Those of a day whose row is left out belong to another puzzle.
pub fn missing_totals(saved: &[DayTotals], known: &[DayTotals], rows: &[Row], plan: &Plan) -> Vec<Change> {
    let refused: HashSet<_> = plan.left_out.iter().map(|left| left.line).collect();
    let refused: HashSet<_> = rows.iter().filter(|row| refused.contains(&row.line)).map(|row| row.slot).collect();
    let known: HashSet<_> = known.iter().map(|day| (day.date, &day.game)).collect();
    let is_missing =
        |day: &&DayTotals| !known.contains(&(day.date, &day.game)) && !refused.contains(&Slot::Date(day.date));
    saved.iter().filter(is_missing).cloned().map(Change::Totals).collect()
}

/// What an export calls a stored photo, which its first bytes decide. `None` for what is no photo.
pub fn photo_name(photo: &Photo, bytes: &[u8]) -> Option<String> {
    let kind = photo::clean(bytes).ok()?.content_type.trim_start_matches("image/").replace("jpeg", "jpg");
    Some(format!("{}.{kind}", photo_stem(photo)))
}
