//! What every format is read into, and how large it may be.

use std::borrow::Cow;

use rules::Day;
use rules::Sign;

use crate::{Field, Options, Problems, columns::Columns, export::unguard};

/// The most bytes in a file, in an unpacked workbook, and in all the cells of a list.
pub const MAX_BYTES: usize = 32 << 20;
/// The most rows in a list, which is enough for any export.
pub const MAX_ROWS: usize = protocol::MAX_PUZZLES;
/// The most filled cells in a list.
pub const MAX_CELLS: usize = 1_000_000;
/// How many filled rows are searched for the header.
pub(crate) const HEADER_SEARCH_ROWS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Text(String),
    /// With the currency sign that a workbook shows beside it.
    Number(f64, Option<Sign>),
    Date(Day),
    /// A value that no column can use, described: "the error #N/A".
    Unusable(String),
}

impl Cell {
    pub fn from_text(text: &str) -> Option<Self> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
        (!text.is_empty()).then(|| Self::Text(unguard(text).to_owned()))
    }

    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) | Self::Unusable(text) => text.into(),
            Self::Number(number, _) => number.to_string().into(),
            Self::Date(day) => day.to_string().into(),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Record {
    pub line: usize,
    /// The filled cells, each with its column from 0.
    pub cells: Vec<(usize, Cell)>,
    /// Why the cells cannot be trusted to be in their columns.
    pub fault: Option<String>,
}

impl Record {
    pub fn at(&self, column: usize) -> Option<&Cell> {
        self.cells.iter().find(|(at, _)| *at == column).map(|(_, cell)| cell)
    }
}

/// A header and the records below it.
pub(crate) struct Table {
    /// Empty unless the table is from a workbook.
    pub sheet: String,
    pub columns: Columns,
    pub records: Vec<Record>,
    /// The text that stands above the header, or around the items.
    pub notes: Vec<String>,
}

impl Table {
    /// A table with no records yet, headed by the first of `top` that has a name and a price, or else by the likeliest.
    /// `top` is read no further than that first one.
    pub fn headed(top: impl Iterator<Item = Record>, options: &Options) -> Option<Self> {
        let (mut best, mut notes) = (None::<Columns>, Vec::new());
        for record in top.take(HEADER_SEARCH_ROWS) {
            let columns = Columns::of(&record, options);
            if columns.is_list() {
                best = Some(columns);
                break;
            }
            notes.extend(record.cells.iter().map(|(_, cell)| cell.text().into_owned()));
            best = best.filter(|best| best.likeness() >= columns.likeness()).or(Some(columns));
        }
        best.map(|columns| Self { sheet: String::new(), columns, records: Vec::new(), notes })
    }

    pub fn cell<'a>(&self, record: &'a Record, field: Field) -> Option<&'a Cell> {
        record.at(self.columns.best(field)?.position)
    }
}

/// What a file has used of the limits so far.
#[derive(Default)]
pub(crate) struct Budget {
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub fn row(&mut self) -> Result<(), Problems> {
        self.rows += 1;
        if self.rows > MAX_ROWS + HEADER_SEARCH_ROWS { Err(too_many_rows()) } else { Ok(()) }
    }

    pub fn cell(&mut self, cell: &Cell) -> Result<(), Problems> {
        self.cells += 1;
        if self.cells > MAX_CELLS {
            return Err(Problems::of_file(format!("the file has more than {MAX_CELLS} filled cells")));
        }
        self.bytes(if let Cell::Text(text) = cell { text.len() } else { 0 })
    }

    pub fn bytes(&mut self, count: usize) -> Result<(), Problems> {
        self.bytes += count;
        if self.bytes > MAX_BYTES {
            return Err(Problems::of_file(format!("the file holds more than {} MB", MAX_BYTES >> 20)));
        }
        Ok(())
    }
}

pub(crate) fn too_many_rows() -> Problems {
    Problems::of_file(format!("the file has more than {MAX_ROWS} rows"))
}
