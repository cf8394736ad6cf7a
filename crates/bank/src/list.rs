//! Reads a table's records as items, and gathers every fault on the way.

use std::{collections::HashMap, path::Path};

use protocol::{ItemError, check_item};
use rules::{Cents, Currency, DecimalMark};

use crate::{
    DateOrder, MAX_ROWS, Options, Problems, Row, Slot,
    columns::Field,
    fields::{
        currency::{self, Sign},
        date, image, price,
    },
    problem::quoted,
    table::{Cell, Record, Table, too_many_rows},
};

pub(crate) fn rows(table: &Table, options: &Options, folder: Option<&Path>) -> Result<Vec<Row>, Problems> {
    table.columns.check()?;
    let records: Vec<&Record> = table.records.iter().filter(|record| is_item(table, record)).collect();
    if records.len() > MAX_ROWS {
        return Err(too_many_rows());
    }
    let sound = records.iter().filter(|record| record.fault.is_none());
    let column = |field| sound.clone().filter_map(move |record| table.cell(record, field));
    let mut reader = Reader {
        table,
        folder,
        mark: options.decimal.or_else(|| price::decimal_mark(column(Field::Price))),
        order: options.dates.or_else(|| date::date_order(column(Field::Date))),
        currency: currency::implied(sound.clone().filter_map(|record| stated_currency(table, record).ok().flatten())),
        taken: HashMap::new(),
        problems: Problems::default(),
    };
    let mut rows = Vec::new();
    if let [items @ .., last] = records.as_slice() {
        rows.extend(items.iter().filter_map(|record| reader.row(record)));
        if !reader.is_total(last, &rows) {
            rows.extend(reader.row(last));
        }
    }
    reader.problems.or(rows)
}

/// Leaves out a day that is not filled in yet, a `# comment`, and the header when it is repeated.
fn is_item(table: &Table, record: &Record) -> bool {
    let text = |field| table.cell(record, field).map(Cell::text);
    let repeats_heading = |field| text(field).as_deref() == table.columns.heading(field);
    let is_blank = [Field::Name, Field::Price, Field::Package, Field::Image].iter().all(|&field| text(field).is_none());
    let is_comment = matches!(record.cells.as_slice(), [(0, Cell::Text(text))] if text.starts_with("# "));
    let is_header = repeats_heading(Field::Name) && repeats_heading(Field::Price);
    record.fault.is_some() || !(is_blank || is_comment || is_header)
}

fn stated_currency(table: &Table, record: &Record) -> Result<Option<Currency>, String> {
    let named = table.cell(record, Field::Currency).map(Sign::named).transpose()?;
    let beside = table.cell(record, Field::Price).and_then(Sign::beside);
    currency::stated(&[named, beside, table.columns.sign()].into_iter().flatten().collect::<Vec<_>>())
}

struct Reader<'a> {
    table: &'a Table,
    folder: Option<&'a Path>,
    mark: Option<DecimalMark>,
    order: Option<DateOrder>,
    /// For rows that state none.
    currency: Option<Currency>,
    /// The row that first asked for each day.
    taken: HashMap<Slot, usize>,
    problems: Problems,
}

impl Reader<'_> {
    /// The record's item, as far as it can be read.
    fn row(&mut self, record: &Record) -> Option<Row> {
        if let Some(fault) = &record.fault {
            self.problems.add(record.line, None, fault);
            return None;
        }
        let (mark, folder) = (self.mark, self.folder);
        let name = self.required(record, Field::Name, words);
        let package = self.optional(record, Field::Package, words);
        let price = self.required(record, Field::Price, |cell| price::price(cell, mark));
        self.check_item(record, name.as_deref(), package.as_deref());
        let currency = self.currency(record);
        let image = self.optional(record, Field::Image, |cell| image::image(&cell.text(), folder));
        let source = self.table.cell(record, Field::Source).map(|cell| cell.text().into_owned());
        let slot = self.slot(record);
        let former_keys = self.optional(record, Field::Former, former_keys).unwrap_or_default();
        let withdrawn = self.optional(record, Field::Withdrawn, yes_or_no).unwrap_or_default();
        Some(Row {
            line: record.line,
            name: name?,
            package,
            price: price?,
            currency: currency?,
            image,
            // An operator's own column of that name may say which shop a price is from.
            source: source.filter(|source| image::is_url(source) || source.starts_with("sha256:")),
            slot,
            former_keys,
            withdrawn,
        })
    }

    /// Whether `record` adds up `items`. An item may be called Total, but it does not also cost their sum.
    fn is_total(&self, record: &Record, items: &[Row]) -> bool {
        const LABELS: [&str; 4] = ["total", "totals", "sum", "grand total"];
        let is_label = |cell: &Cell| LABELS.contains(&cell.text().to_lowercase().trim_end_matches(':'));
        let sum = Cents::try_from(items.iter().map(|item| u64::from(item.price.get())).sum::<u64>());
        let is_sum = |cell| price::price(cell, self.mark).is_ok_and(|price| sum == Ok(price));
        // A program that writes a formula may save no value for it.
        record.cells.iter().any(|(_, cell)| is_label(cell)) && self.table.cell(record, Field::Price).is_none_or(is_sum)
    }

    fn check_item(&mut self, record: &Record, name: Option<&str>, package: Option<&str>) {
        // The price matters only to `HoldsPrice`, which is for the import to report.
        let checks = [(Field::Name, name.map(|name| (name, None))), (Field::Package, Some(("-", package)))];
        for (field, item) in checks {
            match item.map(|(name, package)| check_item(name, package, Cents::MAX)) {
                None | Some(Ok(()) | Err(ItemError::HoldsPrice)) => {}
                Some(Err(error)) => self.fault(record, field, error.to_string()),
            }
        }
    }

    fn currency(&mut self, record: &Record) -> Option<Currency> {
        let unstated = || "no currency is given, and the other rows have several".to_owned();
        let read = stated_currency(self.table, record).and_then(|stated| stated.or(self.currency).ok_or_else(unstated));
        let field = if self.table.columns.position(Field::Currency).is_some() { Field::Currency } else { Field::Price };
        read.map_err(|cause| self.fault(record, field, cause)).ok()
    }

    fn slot(&mut self, record: &Record) -> Slot {
        let order = self.order;
        let Some(slot) = self.optional(record, Field::Date, |cell| date::slot(cell, order)) else { return Slot::Any };
        let first = *self.taken.entry(slot).or_insert(record.line);
        if first != record.line {
            self.fault(record, Field::Date, format!("row {first} is for the same day, and a day has one item"));
        }
        slot
    }

    fn required<T>(&mut self, record: &Record, field: Field, read: impl Fn(&Cell) -> Result<T, String>) -> Option<T> {
        if self.table.cell(record, field).is_none() {
            self.fault(record, field, "it is empty, and every item needs one".to_owned());
        }
        self.optional(record, field, read)
    }

    fn optional<T>(&mut self, record: &Record, field: Field, read: impl Fn(&Cell) -> Result<T, String>) -> Option<T> {
        let value = match self.table.cell(record, field)? {
            Cell::Unusable(what) => Err(format!("it holds {what}")),
            cell => read(cell),
        };
        value.map_err(|cause| self.fault(record, field, cause)).ok()
    }

    fn fault(&mut self, record: &Record, field: Field, cause: String) {
        self.problems.add(record.line, self.table.columns.heading(field), cause);
    }
}

/// A name or package, on one line.
fn words(cell: &Cell) -> Result<String, String> {
    if let Cell::Date(day) = cell {
        return Err(format!("the spreadsheet made it the date {day}: format the column as text and retype it"));
    }
    let text = cell.text();
    let lines = text.split(['\n', '\r', '\t']).map(str::trim).filter(|line| !line.is_empty());
    Ok(lines.collect::<Vec<_>>().join(" "))
}

fn former_keys(cell: &Cell) -> Result<Vec<String>, String> {
    let text = cell.text();
    serde_json::from_str(&text)
        .map_err(|_| format!("{} is not a list of former names like [\"rice 5 lb\"]", quoted(&text)))
}

fn yes_or_no(cell: &Cell) -> Result<bool, String> {
    match cell.text().to_lowercase().as_str() {
        "yes" | "y" | "true" | "1" | "x" => Ok(true),
        "no" | "n" | "false" | "0" => Ok(false),
        other => Err(format!("{} is neither yes nor no", quoted(other))),
    }
}
