//! A file's rows as far as they can be made out, with no fault raised. A list that is half written is still a secret.

use std::path::{Path, PathBuf};

use rules::Cents;

use crate::{
    Field, Image, Problems,
    fields::{date, image, price},
    formats,
    table::{Record, Table},
};

pub struct Glimpse {
    /// The puzzle's number, or else the row's.
    pub number: u32,
    pub name: Option<String>,
    pub package: Option<String>,
    pub price: Option<Cents>,
    pub urls: Vec<String>,
    pub photo_files: Vec<PathBuf>,
    /// Its clues, note and link.
    pub texts: Vec<String>,
}

/// The rows of each sheet. Photo files are looked for in `folder`.
pub fn skim(bytes: &[u8], folder: Option<&Path>) -> Result<Vec<Vec<Glimpse>>, Problems> {
    let rows = |table: &Table| table.records.iter().map(|record| glimpse(table, record, folder)).collect();
    Ok(formats::lists(bytes)?.iter().map(rows).collect())
}

fn glimpse(table: &Table, record: &Record, folder: Option<&Path>) -> Glimpse {
    let text = |field| table.cell(record, field).map(|cell| cell.text().into_owned());
    let puzzle = text(Field::Date).and_then(|date| date::puzzle_number(&date));
    let images = || [Field::Image].into_iter().chain(Field::FURTHER_IMAGES).filter_map(text);
    let places = images().chain(text(Field::Source));
    let file = |place: String| if let Ok(Image::File(file)) = image::image(&place, folder) { Some(file) } else { None };
    Glimpse {
        number: puzzle.map_or(record.line as u32, |number| number.get()),
        name: text(Field::Name),
        package: text(Field::Package),
        price: table.cell(record, Field::Price).and_then(price::likely),
        urls: places.flat_map(|place| image::links(&place).map(str::to_owned).collect::<Vec<_>>()).collect(),
        photo_files: images().filter_map(file).collect(),
        texts: Field::CLUES.into_iter().chain([Field::Note, Field::Link]).filter_map(text).collect(),
    }
}
