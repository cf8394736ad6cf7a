//! Writes rows as a CSV file that a spreadsheet opens safely and that reads back the same.
//!
//! A cell that could start a formula gets an apostrophe before it. So does one that already looks guarded, which lets
//! the reader take exactly one off and leave a name such as `'Nduja` alone.

use std::io::{self, Write};

use protocol::{DayTotals, MAX_CLUES};
use rules::{Day, MAX_GUESSES};

use crate::{Field, Image, Problem, Problems, Row, Slot};

const HEADER: [&str; 11] =
    ["date", "name", "package", "price", "currency", "image", "source", "former", "withdrawn", "sku", "mistaken"];
const TOTALS_HEADER: [&str; 4 + MAX_GUESSES] =
    ["date", "game", "played", "won in 1", "won in 2", "won in 3", "won in 4", "won in 5", "won in 6", "first guesses"];

/// Writes `rows` as UTF-8 CSV, with the byte order mark that Excel needs. Image paths are written as they are given,
/// so make them relative to the file.
pub fn write_csv<'a>(writer: impl Write, rows: impl IntoIterator<Item = &'a Row>) -> io::Result<()> {
    let extras =
        Field::CLUES.into_iter().chain(Field::FURTHER_IMAGES).chain([Field::Note, Field::Link, Field::FurtherSources]);
    let header = HEADER.map(String::from).into_iter().chain(extras.map(|field| field.to_string())).collect();
    let rows = rows.into_iter().map(|row| cells(row).into_iter().chain(extra_cells(row)).collect());
    write_table(writer, [header].into_iter().chain(rows))
}

/// Writes any rows of text in the same way.
pub fn write_table(mut writer: impl Write, rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<()> {
    writer.write_all("\u{feff}".as_bytes())?;
    let mut csv = csv::Writer::from_writer(writer);
    for row in rows {
        csv.write_record(row.into_iter().map(guard))?;
    }
    csv.flush()
}

fn extra_cells(Row { extras, further_sources, .. }: &Row) -> impl Iterator<Item = String> {
    let clues = (0..MAX_CLUES).map(|index| extras.clues.get(index).cloned());
    let photos = (0..MAX_CLUES).map(|index| extras.photos.get(index).map(Image::to_string));
    clues
        .chain(photos)
        .chain([extras.note.clone(), extras.link.clone(), Some(json_list(further_sources))])
        .map(Option::unwrap_or_default)
}

fn cells(row: &Row) -> [String; 11] {
    let slot = match row.slot {
        Slot::Any => String::new(),
        Slot::Date(day) => day.to_string(),
        Slot::Number(number) => format!("game-{number}"),
    };
    let withdrawn = match (row.withdrawn, row.unseen) {
        (true, true) => "unseen",
        (true, false) => "yes",
        (false, _) => "",
    };
    [
        slot,
        row.name.clone(),
        row.package.clone().unwrap_or_default(),
        // A fourth decimal shows that the point does not group thousands.
        row.price.with_decimals(row.currency.decimals()) + if row.currency.decimals() == 3 { "0" } else { "" },
        row.currency.to_string(),
        row.image.as_ref().map(Image::to_string).unwrap_or_default(),
        row.source.clone().unwrap_or_default(),
        json_list(&row.former_keys),
        withdrawn.to_owned(),
        row.sku.clone().unwrap_or_default(),
        json_list(&row.wrong_prices),
    ]
}

fn json_list(values: &[impl serde::Serialize]) -> String {
    if values.is_empty() { String::new() } else { serde_json::json!(values).to_string() }
}

pub fn write_totals(writer: impl Write, totals: &[DayTotals]) -> io::Result<()> {
    let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(writer);
    csv.write_record(TOTALS_HEADER)?;
    for day in totals {
        csv.serialize((
            day.date,
            guard(day.game.clone()),
            day.played,
            day.distribution,
            serde_json::to_string(&day.first_guesses)?,
        ))?;
    }
    csv.flush()
}

/// Whether a file begins as [write_totals] begins one.
pub fn is_totals(bytes: &[u8]) -> bool {
    csv::Reader::from_reader(bytes).headers().is_ok_and(|headers| headers.iter().eq(TOTALS_HEADER))
}

/// Reads what [write_totals] wrote.
pub fn read_totals(bytes: &[u8]) -> Result<Vec<DayTotals>, Problems> {
    type Cells = (Day, String, u32, [u32; MAX_GUESSES], String);
    let read = |(line, record): (usize, csv::Result<Cells>)| {
        let cause = format!("it is not as the export wrote it, with the columns {}", TOTALS_HEADER.join(", "));
        let fault = || Problems(vec![Problem::of_row(line, None, &cause)]);
        let (date, game, played, distribution, first_guesses) = record.map_err(|_| fault())?;
        let first_guesses = serde_json::from_str(&first_guesses).map_err(|_| fault())?;
        Ok(DayTotals { date, game: unguard(&game).to_owned(), played, distribution, first_guesses })
    };
    (2..).zip(csv::Reader::from_reader(bytes).deserialize()).map(read).collect()
}

fn needs_guard(cell: &str) -> bool {
    let rest = cell.trim_start_matches(|c: char| c == '\'' || c.is_whitespace());
    rest.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

fn guard(cell: String) -> String {
    if needs_guard(&cell) { format!("'{cell}") } else { cell }
}

pub(crate) fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}
