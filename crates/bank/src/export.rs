//! Writes rows as a CSV file that a spreadsheet opens safely and that reads back the same.
//!
//! A cell that could start a formula gets an apostrophe before it. So does one that already looks guarded, which lets
//! the reader take exactly one off and leave a name such as `'Nduja` alone.

use std::io::{self, Write};

use crate::{Image, Row, Slot};

const HEADER: [&str; 9] = ["date", "name", "package", "price", "currency", "image", "source", "former", "withdrawn"];

/// Writes `rows` as UTF-8 CSV, with the byte order mark that Excel needs. Image paths are written as they are given,
/// so make them relative to the file.
pub fn write_csv<'a>(mut writer: impl Write, rows: impl IntoIterator<Item = &'a Row>) -> io::Result<()> {
    writer.write_all("\u{feff}".as_bytes())?;
    let mut csv = csv::Writer::from_writer(writer);
    csv.write_record(HEADER)?;
    for row in rows {
        csv.write_record(cells(row).map(guard))?;
    }
    csv.flush()
}

fn cells(row: &Row) -> [String; 9] {
    let slot = match row.slot {
        Slot::Any => String::new(),
        Slot::Date(day) => day.to_string(),
        Slot::Number(number) => format!("game-{number}"),
    };
    let image = match &row.image {
        Some(Image::File(path)) => path.display().to_string(),
        Some(Image::Url(url)) => url.clone(),
        None => String::new(),
    };
    [
        slot,
        row.name.clone(),
        row.package.clone().unwrap_or_default(),
        row.price.to_string(),
        row.currency.to_string(),
        image,
        row.source.clone().unwrap_or_default(),
        if row.former_keys.is_empty() { String::new() } else { serde_json::json!(row.former_keys).to_string() },
        if row.withdrawn { "yes" } else { "" }.to_owned(),
    ]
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
