//! Reads item lists as people save them.
//!
//! Every format first becomes a table of cells (`formats`, `table`). Its records become entries, one for each item
//! (`entries`, `shops`), and only then get their meaning (`fields`, `list`), so a price or a date reads the same wherever
//! it was typed. Nothing is guessed: what could be read two ways is a [Problem].

mod columns;
mod entries;
mod export;
mod fields;
mod formats;
mod headings;
mod list;
mod options;
mod outline;
mod problem;
mod reading;
mod row;
mod shops;
mod skim;
mod table;

use std::{fs::File, io::Read, path::Path};

pub use export::{is_totals, read_totals, write_csv, write_table, write_totals};
pub use headings::Field;
pub use options::{Choices, DateOrder, Notation, Options, Remembered, SiteHabits};
pub use outline::{Outline, outline};
pub use problem::{Problem, Problems, printable, shell_word};
pub use reading::{CurrencySource, Reading, Skip, Skipped};
pub use row::{Image, Row, Slot};
pub use skim::{Glimpse, skim};
pub use table::{MAX_BYTES, MAX_CELLS, MAX_ROWS};

/// Reads the item list at `path`. Its photo files must exist, and are looked for beside it.
pub fn read(path: &Path, options: &Options) -> Result<Reading, Problems> {
    list::read(formats::table(&load(path)?, options)?, options, path.parent())
}

/// Reads an item list from its bytes, without touching the disk. Image paths stay as they were written.
pub fn parse(bytes: &[u8], options: &Options) -> Result<Reading, Problems> {
    list::read(formats::table(bytes, options)?, options, None)
}

/// The file, or enough of it to show that it is too large.
pub fn load(path: &Path) -> Result<Vec<u8>, Problems> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Problems::of_file(format!("the file cannot be read: {error}")))?;
    Ok(bytes)
}
