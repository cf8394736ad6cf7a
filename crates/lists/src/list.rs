//! Reads a table's entries as items, and gathers every fault on the way.

use std::{collections::HashMap, path::Path};

use protocol::{Extras, ItemError, MAX_SKU_CHARS, check_item};
use rules::{Cents, Currency, DecimalMark};
use unicode_normalization::UnicodeNormalization;

use crate::{
    DateOrder, Field, Image, MAX_ROWS, Options, Problem, Problems, Reading, Row, Slot,
    columns::Columns,
    entries::{Entry, entries},
    fields::{currency::Currencies, date, image, mentions, price},
    problem::quoted,
    table::{Cell, Table, too_many_rows},
};

pub(crate) fn read(mut table: Table, options: &Options, folder: Option<&Path>) -> Result<Reading, Problems> {
    table.columns.weigh(&table.records);
    table.columns.check()?;
    let (entries, skipped) = entries(&table);
    if entries.len() > MAX_ROWS {
        return Err(too_many_rows());
    }
    let sound = entries.iter().filter(|entry| entry.fault.is_none());
    let column = |field| sound.clone().filter_map(move |entry| entry.cell(field));
    let mut reader = Reader {
        columns: &table.columns,
        folder,
        mark: options.decimal.or_else(|| price::decimal_mark(column(Field::Price))),
        usual_mark: options.site.decimal,
        order: options.dates.or_else(|| date::date_order(column(Field::Date))).or(options.site.dates),
        currencies: Currencies::of(&table, &entries, options.site.currency)?,
        taken: HashMap::new(),
        problems: Problems::default(),
    };
    let mut rows = Vec::new();
    if let [items @ .., last] = entries.as_slice() {
        rows.extend(items.iter().filter_map(|entry| reader.row(entry)));
        if !reader.is_total(last, &rows) {
            rows.extend(reader.row(last));
        }
    }
    reader.problems.or(())?;
    mentions::refuse_foreign(&table, &reader.currencies.source, reader.currencies.implied.unwrap_or(Currency::USD))?;
    Ok(Reading {
        rows,
        shop: table.columns.shop.map(|shop| shop.name),
        columns: sources(&table.columns),
        currency: reader.currencies.source,
        skipped,
        choices: table.columns.choices.clone(),
    })
}

pub(crate) fn sources(columns: &Columns) -> Vec<(Field, String)> {
    let options = columns.shop.into_iter().flat_map(|shop| shop.option_columns(columns));
    let own = Field::all().filter_map(|field| Some((field, columns.best(field)?)));
    let all = own.chain(options.map(|column| (Field::Package, column)));
    let mut sources: Vec<_> = all.map(|(field, column)| (field, column.heading.clone())).collect();
    sources.sort_by_key(|(field, _)| *field);
    sources
}

struct Reader<'a> {
    columns: &'a Columns,
    folder: Option<&'a Path>,
    mark: Option<DecimalMark>,
    usual_mark: Option<DecimalMark>,
    order: Option<DateOrder>,
    currencies: Currencies,
    /// The row that first asked for each day.
    taken: HashMap<Slot, usize>,
    problems: Problems,
}

impl Reader<'_> {
    /// The entry's item, as far as it can be read.
    fn row(&mut self, entry: &Entry) -> Option<Row> {
        if let Some(fault) = &entry.fault {
            self.problems.0.push(Problem::of_row(entry.line, None, fault));
            return None;
        }
        let (mark, usual, folder) = (self.mark, self.usual_mark, self.folder);
        let name = self.required(entry, Field::Name, words);
        let package = self.optional(entry, Field::Package, words);
        let currency = self.currencies.of_row(entry).map_err(|(field, cause)| self.cell_fault(entry, field, cause));
        // An amount in a currency that cannot be used has only that fault.
        let price = currency
            .ok()
            .and_then(|currency| self.required(entry, Field::Price, |cell| price::price(cell, mark, usual, currency)));
        self.check_item(entry, name.as_deref(), package.as_deref());
        let sku = self.optional(entry, Field::Sku, sku);
        let image = self.optional(entry, Field::Image, |cell| image::image(&cell.text(), folder));
        let source = entry.cell(Field::Source).map(|cell| cell.text().into_owned());
        let (withdrawn, unseen) = self.optional(entry, Field::Withdrawn, withdrawal).unwrap_or_default();
        let slot = self.slot(entry, withdrawn);
        let former_keys = self.optional(entry, Field::Former, former_keys).unwrap_or_default();
        let wrong_prices = self.optional(entry, Field::WrongPrices, wrong_prices).unwrap_or_default();
        let extras = self.extras(entry);
        let further_sources = self.optional(entry, Field::FurtherSources, further_sources).unwrap_or_default();
        Some(Row {
            line: entry.line,
            name: name?,
            package,
            sku,
            price: price?,
            currency: currency.ok()?,
            image,
            // An operator's own column of that name may say which shop a price is from.
            source: source.filter(|source| image::is_url(source) || source.starts_with("sha256:")),
            slot,
            former_keys,
            wrong_prices,
            withdrawn,
            unseen,
            extras,
            further_sources,
        })
    }

    /// An empty clue or photo is passed over, and the next takes its turn.
    fn extras(&mut self, entry: &Entry) -> Extras<Image> {
        let folder = self.folder;
        let mut text = |field, place: fn(String) -> Extras| {
            let text = self.optional(entry, field, words)?;
            place(text.clone()).check().map_err(|error| self.fault(entry, field, None, error.to_string())).ok()?;
            Some(text)
        };
        let as_clue = |clue| Extras { clues: vec![clue], ..Extras::default() };
        let clues = Field::CLUES.into_iter().filter_map(|field| text(field, as_clue)).collect();
        let note = text(Field::Note, |note| Extras { note: Some(note), ..Extras::default() });
        let link = text(Field::Link, |link| Extras { link: Some(link), ..Extras::default() });
        let photo = |field| self.optional(entry, field, |cell| image::image(&cell.text(), folder));
        Extras { clues, photos: Field::FURTHER_IMAGES.into_iter().filter_map(photo).collect(), note, link }
    }

    /// Whether `entry` adds up `items`. An item may be called Total, but it does not also cost their sum.
    fn is_total(&self, entry: &Entry, items: &[Row]) -> bool {
        let sum = Cents::try_from(items.iter().map(|item| item.price.get()).sum::<u64>());
        let currency = items.first().map_or(Currency::USD, |item| item.currency);
        let is_sum =
            |cell| price::price(cell, self.mark, self.usual_mark, currency).is_ok_and(|price| sum == Ok(price));
        // A program that writes a formula may save no value for it.
        entry.says_total && entry.cell(Field::Price).is_none_or(is_sum)
    }

    fn check_item(&mut self, entry: &Entry, name: Option<&str>, package: Option<&str>) {
        // The price matters only to `HoldsPrice`, which is for the import to report.
        let checks = [(Field::Name, name.map(|name| (name, None))), (Field::Package, Some(("-", package)))];
        for (field, item) in checks {
            match item.map(|(name, package)| check_item(name, package, Cents::MAX, Currency::USD)) {
                None | Some(Ok(()) | Err(ItemError::HoldsPrice)) => {}
                Some(Err(error)) => self.fault(entry, field, None, error.to_string()),
            }
        }
    }

    /// A withdrawn puzzle leaves its day to another.
    fn slot(&mut self, entry: &Entry, is_withdrawn: bool) -> Slot {
        let order = self.order;
        let Some(slot) = self.optional(entry, Field::Date, |cell| date::slot(cell, order)) else { return Slot::Any };
        let first = if is_withdrawn { entry.line } else { *self.taken.entry(slot).or_insert(entry.line) };
        if first != entry.line {
            self.fault(entry, Field::Date, None, format!("row {first} is for the same day, and a day has one item"));
        }
        slot
    }

    fn required<T>(&mut self, entry: &Entry, field: Field, read: impl Fn(&Cell) -> Result<T, String>) -> Option<T> {
        if entry.cell(field).is_none() {
            self.fault(entry, field, None, "it is empty, and every item needs one".to_owned());
        }
        self.optional(entry, field, read)
    }

    fn optional<T>(&mut self, entry: &Entry, field: Field, read: impl Fn(&Cell) -> Result<T, String>) -> Option<T> {
        match entry.cell(field)? {
            Cell::Unusable(what) => {
                self.fault(entry, field, None, format!("it holds {what}"));
                None
            }
            cell => read(cell).map_err(|cause| self.cell_fault(entry, field, cause)).ok(),
        }
    }

    /// `cause` goes on from the cell's text.
    fn cell_fault(&mut self, entry: &Entry, field: Field, cause: String) {
        let value = entry.cell(field).map(Cell::text).unwrap_or_default();
        self.fault(entry, field, Some(quoted(&value)), cause);
    }

    fn fault(&mut self, entry: &Entry, field: Field, value: Option<String>, cause: String) {
        let line = entry.cells.get(&field).map_or(entry.line, |(line, _)| *line);
        self.problems.0.push(Problem { value, ..Problem::of_row(line, self.columns.heading(field), cause) });
    }
}

/// A name or package, on one line, with its accents composed.
fn words(cell: &Cell) -> Result<String, String> {
    if let Cell::Date(_) = cell {
        return Err("was made a date by the spreadsheet: format the column as text and retype it".into());
    }
    let text: String = cell.text().nfc().collect();
    let lines = text.split(['\n', '\r', '\t']).map(str::trim).filter(|line| !line.is_empty());
    Ok(lines.collect::<Vec<_>>().join(" "))
}

fn sku(cell: &Cell) -> Result<String, String> {
    let sku = words(cell)?;
    if sku.chars().count() > MAX_SKU_CHARS {
        Err(format!("is longer than {MAX_SKU_CHARS} characters"))
    } else {
        Ok(sku)
    }
}

fn former_keys(cell: &Cell) -> Result<Vec<String>, String> {
    serde_json::from_str(&cell.text()).map_err(|_| "is not a list of former names like [\"rice 5 lb\"]".into())
}

fn further_sources(cell: &Cell) -> Result<Vec<Option<String>>, String> {
    serde_json::from_str(&cell.text()).map_err(|_| "is not the list that an export wrote".into())
}

fn wrong_prices(cell: &Cell) -> Result<Vec<Cents>, String> {
    serde_json::from_str(&cell.text()).map_err(|_| "is not a list of prices in cents like [4990]".into())
}

/// Whether the puzzle is withdrawn, and whether that was before its day.
fn withdrawal(cell: &Cell) -> Result<(bool, bool), String> {
    match cell.text().to_lowercase().as_str() {
        "unseen" => Ok((true, true)),
        "yes" | "y" | "true" | "1" | "x" => Ok((true, false)),
        "no" | "n" | "false" | "0" => Ok((false, false)),
        _ => Err("is neither yes nor no".into()),
    }
}
