//! Finds the items among a table's records. In a plain list each is one record; `shops` joins several.

use std::collections::{BTreeMap, HashSet};

use crate::{
    Field, Skip, Skipped,
    fields::{image, price},
    shops,
    table::{Cell, Record, Table},
};

/// One item, whose cells have no meaning yet.
pub(crate) struct Entry {
    pub line: usize,
    /// Each with the row that it stands in.
    pub cells: BTreeMap<Field, (usize, Cell)>,
    /// Why the cells cannot be trusted to be in their columns.
    pub fault: Option<String>,
    /// Whether the row is labelled as a sum.
    pub says_total: bool,
}

impl Entry {
    pub fn of(table: &Table, record: &Record) -> Self {
        const TOTALS: [&str; 4] = ["total", "totals", "sum", "grand total"];
        let is_total =
            |cell: &Cell| TOTALS.iter().any(|label| label.eq_ignore_ascii_case(cell.text().trim_end_matches(':')));
        let cell = |field| Some((field, (record.line, table.cell(record, field)?.clone())));
        Self {
            line: record.line,
            cells: table.columns.fields().filter_map(cell).collect(),
            fault: record.fault.clone(),
            says_total: record.cells.iter().any(|(_, cell)| is_total(cell)),
        }
    }

    /// If the operator asked for them, takes the links in `cells`, after the first, as its further photos.
    pub fn offer_photos<'a>(&mut self, table: &Table, cells: impl Iterator<Item = &'a Cell>) {
        let has_its_own = Field::FURTHER_IMAGES.iter().any(|field| self.cells.contains_key(field));
        if table.columns.choices.choices.extra_photos != Some(true) || has_its_own {
            return;
        }
        let texts: Vec<_> = cells.map(Cell::text).collect();
        let mut seen = HashSet::new();
        let links = texts.iter().flat_map(|text| image::links(text)).filter(|link| seen.insert(*link)).skip(1);
        let cells = links.map(|link| (self.line, Cell::Text(link.into())));
        self.cells.extend(Field::FURTHER_IMAGES.into_iter().zip(cells));
    }

    pub fn cell(&self, field: Field) -> Option<&Cell> {
        self.cells.get(&field).map(|(_, cell)| cell)
    }
}

pub(crate) fn entries(table: &Table) -> (Vec<Entry>, Vec<Skipped>) {
    let records = table.records.iter().filter(|record| record.fault.is_some() || !is_filler(table, record));
    if let Some(shop) = table.columns.shop {
        return shops::products(shop, table, records);
    }
    let (sections, items): (Vec<_>, Vec<_>) = records.partition(|record| is_section(table, record));
    let section = |record| skipped(table, record, Skip::Section);
    let item = |record| {
        let mut entry = Entry::of(table, record);
        entry.offer_photos(table, table.cell(record, Field::Image).into_iter());
        entry
    };
    (items.into_iter().map(item).collect(), sections.into_iter().map(section).collect())
}

pub(crate) fn skipped(table: &Table, record: &Record, why: Skip) -> Skipped {
    Skipped { line: record.line, name: table.cell(record, Field::Name).map(|name| name.text().into_owned()), why }
}

/// A day that is not filled in yet, a `# comment`, or the header when it is repeated.
fn is_filler(table: &Table, record: &Record) -> bool {
    let text = |field| table.cell(record, field).map(Cell::text);
    let repeats_heading = |field| text(field).as_deref() == table.columns.heading(field);
    let is_blank = [Field::Name, Field::Price, Field::Package, Field::Image].iter().all(|&field| text(field).is_none());
    let is_comment = matches!(record.cells.as_slice(), [(0, Cell::Text(text))] if text.starts_with("# "));
    is_blank || is_comment || repeats_heading(Field::Name) && repeats_heading(Field::Price)
}

/// A row with one cell of text. `Rice;4.99` is not one, but an item that was typed with another delimiter.
fn is_section(table: &Table, record: &Record) -> bool {
    let [(_, cell @ Cell::Text(text))] = record.cells.as_slice() else { return false };
    let is_price = |text: &str| Cell::from_text(text).as_ref().and_then(price::likely).is_some();
    let is_price_cell = table.cell(record, Field::Price) == Some(cell) && text.contains(|c: char| c.is_ascii_digit());
    record.fault.is_none() && !is_price_cell && !text.split([',', ';', '\t', '|']).skip(1).any(is_price)
}
