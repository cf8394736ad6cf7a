//! The exports of shop software, where a product may take several rows.
//!
//! Each shop's file says what one row is. What follows from that is the same for all: a product is one item, with the
//! name of its first row, the price of its first variant, and its first photo.

mod etsy;
mod google;
mod shopify;
mod square;
mod woocommerce;

use std::collections::{BTreeMap, HashMap};

use unicode_normalization::UnicodeNormalization;

use crate::{
    Field, Skip, Skipped,
    columns::{Column, Columns},
    entries::{Entry, skipped},
    table::{Cell, Record, Table},
};

const SHOPS: [&Shop; 5] = [&shopify::SHOP, &woocommerce::SHOP, &square::SHOP, &etsy::SHOP, &google::SHOP];

/// Headings are given by their [keys](crate::headings::key). Where there are several, the first in the file counts.
pub(crate) struct Shop {
    pub name: &'static str,
    /// A file is this shop's when it has a heading from each of these, a name and a price.
    marks: &'static [&'static [&'static str]],
    columns: &'static [(Field, &'static [&'static str])],
    pub further_photos: &'static [&'static str],
    /// The headings whose values, together, name a variant.
    options: &'static [&'static str],
    /// The values there that mean "no variants".
    plain_options: &'static [&'static str],
    read: fn(&Line) -> Part,
}

/// What one row is to its product.
#[derive(Default)]
struct Part {
    /// The names by which the product's other rows may point at this one.
    ids: Vec<String>,
    /// The name by which this row points at its product, if it may have one.
    product: Option<String>,
    /// The order of the product's rows, where that is not the file's. The row that leads has the lowest.
    place: i64,
    /// The order of the product's photos, where that is not the order of its rows.
    photo_place: Option<i64>,
    /// The row describes the whole product, so its options name no variant.
    is_whole: bool,
    /// On the leading row this skips the product, and on another that row alone.
    skip: Option<Skip>,
}

/// A row, read by its headings.
struct Line<'a> {
    columns: &'a Columns,
    record: &'a Record,
}

impl Line<'_> {
    /// With one spelling for each character, so that the rows of a product agree however they were saved.
    fn text(&self, heading: &str) -> Option<String> {
        Some(self.record.at(self.columns.find(heading)?.position)?.text().nfkc().collect())
    }

    fn lowercase(&self, heading: &str) -> String {
        self.text(heading).unwrap_or_default().to_lowercase()
    }

    fn number(&self, heading: &str) -> Option<i64> {
        self.text(heading)?.parse::<f64>().ok().map(|number| number as i64)
    }
}

impl Shop {
    pub fn headings(&self, field: Field) -> &'static [&'static str] {
        self.columns.iter().find(|(known, _)| *known == field).map_or(&[], |(_, headings)| headings)
    }

    /// The columns that name a variant, unless the operator gave the package one of its own.
    pub fn option_columns<'a>(&self, columns: &'a Columns) -> impl Iterator<Item = &'a Column> {
        let is_wanted = columns.choice(Field::Package).is_none() && columns.best(Field::Package).is_none();
        self.options.iter().filter(move |_| is_wanted).filter_map(|heading| columns.find(heading))
    }
}

pub(crate) fn recognise(columns: &Columns) -> Option<&'static Shop> {
    let has_any = |headings: &[&str]| headings.iter().any(|heading| columns.find(heading).is_some());
    SHOPS.into_iter().find(|shop| {
        [Field::Name, Field::Price].iter().all(|field| has_any(shop.headings(*field)))
            && shop.marks.iter().all(|headings| has_any(headings))
    })
}

pub(crate) fn products<'a>(
    shop: &Shop,
    table: &Table,
    records: impl Iterator<Item = &'a Record>,
) -> (Vec<Entry>, Vec<Skipped>) {
    let (damaged, mut sound): (Vec<_>, Vec<_>) = records.partition(|record| record.fault.is_some());
    // A sum that was added in a spreadsheet has no word but its label.
    let words =
        |record: &Record| record.cells.iter().filter(|(_, cell)| cell.text().contains(char::is_alphabetic)).count();
    sound.pop_if(|last| Entry::of(table, last).says_total && words(last) == 1);
    let mut entries: Vec<_> = damaged.into_iter().map(|record| Entry::of(table, record)).collect();
    let mut skips = Vec::new();
    let parts = sound.into_iter().map(|record| (record, (shop.read)(&Line { columns: &table.columns, record })));
    for rows in grouped(parts.collect()) {
        entries.extend(product(shop, table, &rows, &mut skips));
    }
    skips.sort_by_key(|skip| skip.line);
    (entries, skips)
}

/// Each product's rows, the leading one first.
fn grouped(parts: Vec<(&Record, Part)>) -> Vec<Vec<(&Record, Part)>> {
    let mut first_lines = HashMap::new();
    for (record, part) in &parts {
        for id in &part.ids {
            first_lines.entry(id.clone()).or_insert(record.line);
        }
    }
    let mut products = BTreeMap::<usize, Vec<_>>::new();
    for (record, part) in parts {
        let first_line = part.product.clone().map_or(record.line, |id| *first_lines.entry(id).or_insert(record.line));
        products.entry(first_line).or_default().push((record, part));
    }
    products.values_mut().for_each(|rows| rows.sort_by_key(|(_, part)| part.place));
    products.into_values().collect()
}

/// Nothing, as in `0.00 USD`, or a price that is left to the till.
fn is_no_price(price: &str) -> bool {
    price.eq_ignore_ascii_case("variable")
        || price.contains('0') && price.chars().filter(|c| c.is_numeric()).all(|c| c == '0')
}

fn product(shop: &Shop, table: &Table, rows: &[(&Record, Part)], skips: &mut Vec<Skipped>) -> Option<Entry> {
    let ((lead, lead_part), others) = rows.split_first()?;
    let is_priced = |record: &Record| table.cell(record, Field::Price).is_some_and(|price| !is_no_price(&price.text()));
    let usable = rows.iter().filter(|(_, part)| part.skip.is_none());
    let variant = usable.clone().map(|(record, _)| *record).find(|record| is_priced(record));
    let variant = variant.filter(|_| lead_part.skip.is_none());
    for (record, _) in others.iter().filter(|(record, _)| variant.is_none_or(|variant| variant.line != record.line)) {
        let is_variant = [Field::Name, Field::Price].iter().any(|field| table.cell(record, *field).is_some());
        skips.push(skipped(table, record, if is_variant { Skip::OtherVariant } else { Skip::ExtraPhoto }));
    }
    let Some(variant) = variant else {
        skips.push(skipped(table, lead, lead_part.skip.unwrap_or(Skip::NoPrice)));
        return None;
    };

    let mut entry = Entry { says_total: false, ..Entry::of(table, lead) };
    let mut take = |field, record: &Record| {
        entry.cells.extend(table.cell(record, field).map(|cell| (field, (record.line, cell.clone()))));
    };
    [Field::Price, Field::Currency].into_iter().for_each(|field| take(field, variant));
    let mut pictured: Vec<_> = usable.filter(|(record, _)| table.cell(record, Field::Image).is_some()).collect();
    pictured.sort_by_key(|(_, part)| part.photo_place.unwrap_or(i64::MAX));
    pictured.iter().take(1).for_each(|(record, _)| take(Field::Image, record));
    let further = table.columns.all().iter().filter(|column| table.columns.is_shops_photo(column));
    let of_rows = pictured.iter().filter_map(|(record, _)| table.cell(record, Field::Image));
    entry.offer_photos(table, of_rows.chain(further.filter_map(|column| lead.at(column.position))));
    let mut set = |field, text: &str| {
        entry
            .cells
            .extend(Cell::from_text(&html_escape::decode_html_entities(text)).map(|cell| (field, (lead.line, cell))));
    };
    if let Some(Cell::Text(name)) = table.cell(lead, Field::Name) {
        set(Field::Name, name);
    }
    let options = shop.option_columns(&table.columns).filter(|_| !lead_part.is_whole || variant.line != lead.line);
    let values = options.filter_map(|column| variant.at(column.position)).map(Cell::text);
    let values = values.filter(|value| !shop.plain_options.contains(&value.to_lowercase().as_str()));
    set(Field::Package, &values.collect::<Vec<_>>().join(" / "));
    if table.cell(lead, Field::Sku).is_none() && table.columns.choice(Field::Sku).is_none() {
        let line = Line { columns: &table.columns, record: lead };
        set(Field::Sku, &shop.headings(Field::Sku).iter().find_map(|heading| line.text(heading)).unwrap_or_default());
    }
    Some(entry)
}
