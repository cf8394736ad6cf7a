//! What an export consists of: a list, with a folder of photos and a file of daily totals beside it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use lists::{Image, Row, Slot};
use protocol::{DayTotals, MAX_PUZZLES, Photo, Puzzle};

use crate::term::count;

/// How much of its digest names an exported photo.
const NAME_DIGITS: usize = 20;
const RAW: &str = "-raw";
/// Room for the path of a photo, however the export is named.
const PATH_BYTES: usize = 120;

/// From the list's folder.
pub fn photo_folder(list: &Path) -> PathBuf {
    format!("{}-photos", list.file_stem().unwrap_or_default().display()).into()
}

pub fn totals_path(list: &Path) -> PathBuf {
    list.with_file_name(format!("{}-totals.csv", list.file_stem().unwrap_or_default().display()))
}

/// The totals beside `list`. Any list but an export has none.
pub fn totals(list: &Path) -> Result<Vec<DayTotals>> {
    let path = totals_path(list);
    let bytes = path
        .is_file()
        .then(|| fs::read(&path))
        .transpose()
        .with_context(|| format!("Cannot read {}", path.display()))?;
    let ours = bytes.filter(|bytes| lists::is_totals(bytes)).unwrap_or_default();
    lists::read_totals(&ours).map_err(|problems| anyhow!("{} cannot be imported: {problems}", path.display()))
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

pub fn row(puzzle: &Puzzle, photo: Option<PathBuf>) -> Row {
    let link = puzzle.source.clone().filter(|source| !source.starts_with("sha256:"));
    Row {
        line: 0,
        name: puzzle.name.clone(),
        package: puzzle.package.clone(),
        sku: puzzle.sku.clone(),
        price: puzzle.price_cents,
        currency: puzzle.currency,
        source: puzzle.source.clone().filter(|_| photo.is_some()),
        image: photo.map(Image::File).or(link.map(Image::Url)),
        slot: Slot::Date(puzzle.date),
        former_keys: puzzle.former_keys.clone(),
        wrong_prices: puzzle.wrong_prices.clone(),
        withdrawn: puzzle.withdrawn,
        unseen: puzzle.unseen,
    }
}

/// Refuses a bank whose export would be too large to import again.
pub fn check_size(bank: &[Puzzle]) -> Result<()> {
    let too_large = "This would make a bank too large to restore from an export";
    ensure!(
        bank.len() <= MAX_PUZZLES,
        "{too_large}: {}, where {} fit.",
        count(bank.len(), "puzzle"),
        count(MAX_PUZZLES, "puzzle")
    );
    let rows: Vec<_> =
        bank.iter().map(|puzzle| row(puzzle, puzzle.source.as_ref().map(|_| "x".repeat(PATH_BYTES).into()))).collect();
    let mut csv = Vec::new();
    lists::write_csv(&mut csv, &rows)?;
    ensure!(
        csv.len() <= lists::MAX_BYTES,
        "{too_large}: its names and links would pass {} MB.",
        lists::MAX_BYTES >> 20
    );
    Ok(())
}
