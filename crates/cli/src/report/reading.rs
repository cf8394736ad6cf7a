//! How a list was understood: which heading gave each field, the currency and why, and what was skipped.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use lists::{CurrencySource, Field, Image, Reading, Skip, Skipped};

use crate::term::{count, say};

/// How many skipped rows of a kind are named.
const EXAMPLES: usize = 3;

pub fn show(path: &Path, reading: &Reading, verbose: bool) {
    let rows = &reading.rows;
    let links = rows.iter().filter(|row| matches!(row.image, Some(Image::Url(_)))).count();
    let bare = rows.iter().filter(|row| row.image.is_none()).count();
    say!(
        "{}{} holds {}: {} with a photo file, {} with a link, {} with no photo.",
        path.display(),
        reading.shop.map(|shop| format!(", an export from {shop},")).unwrap_or_default(),
        count(rows.len(), "item"),
        count(rows.len() - links - bare, "row"),
        count(links, "row"),
        count(bare, "row"),
    );
    say!("Columns: {}.", columns(reading));
    if !rows.is_empty() {
        let codes: BTreeSet<_> = rows.iter().map(|row| row.currency.to_string()).collect();
        say!("Currency: {}, {}", Vec::from_iter(codes).join(", "), why(&reading.currency));
    }
    let mut skipped: BTreeMap<Skip, Vec<_>> = BTreeMap::new();
    reading.skipped.iter().for_each(|row| skipped.entry(row.why).or_default().push(row));
    for (kind, rows) in skipped {
        say!("Skipped {}: {}.", count(rows.len(), &kind.to_string()), examples(&rows, verbose));
    }
}

fn columns(reading: &Reading) -> String {
    let mut headings: BTreeMap<Field, Vec<_>> = BTreeMap::new();
    reading
        .columns
        .iter()
        .for_each(|(field, heading)| headings.entry(*field).or_default().push(format!("\"{heading}\"")));
    let describe = |(field, headings): (Field, Vec<String>)| {
        let is_chosen = reading.choices.choices.columns.contains_key(&field);
        format!("{field} from {}{}", headings.join(" + "), if is_chosen { " (by --column)" } else { "" })
    };
    headings.into_iter().map(describe).collect::<Vec<_>>().join(", ")
}

fn why(source: &CurrencySource) -> String {
    const REMEDY: &str = "If that is wrong, add --currency with the right code, such as";
    match source {
        CurrencySource::Column(heading) => format!("from the column \"{heading}\"."),
        CurrencySource::Heading(heading) => format!("from the heading \"{heading}\"."),
        CurrencySource::Prices => "as the prices are marked.".into(),
        CurrencySource::Chosen => "as --currency says for files with these headings.".into(),
        CurrencySource::Site => "the site's, as the file names no other.".into(),
        CurrencySource::DollarSign => format!("as the prices are marked $. {REMEDY} CAD."),
        CurrencySource::Default => format!("the default, as the file names none. {REMEDY} EUR."),
    }
}

fn examples(rows: &[&Skipped], verbose: bool) -> String {
    let shown = if verbose { rows.len() } else { EXAMPLES };
    let example = |row: &&Skipped| {
        format!("row {}{}", row.line, row.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default())
    };
    let more = rows
        .len()
        .checked_sub(shown)
        .filter(|more| *more > 0)
        .map(|more| format!("and {} more", indicatif::HumanCount(more as u64)));
    rows.iter().take(shown).map(example).chain(more).collect::<Vec<_>>().join(", ")
}
