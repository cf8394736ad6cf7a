//! Finds prices that a delimiter has cut in two, as the comma does an unquoted `$1,299.00`.

use std::borrow::Cow;

use crate::{
    Field,
    table::{Cell, Record, Table},
};
use rules::Sign;

const CUT: &str = "its price and the next cell read as one amount: put quotes around a price that holds a comma, \
    or write a whole price with its decimals, as in 45.00";

/// Whether a row that is wider than its header has had a cell cut in two, as in `Sofa,1,299,`, and does not merely
/// end in a spare delimiter.
pub(super) fn spills(table: &Table, record: &Record, width: usize) -> bool {
    let (price, next) = price_and_next(table, record);
    let is_rest = next.starts_with(|c: char| c.is_ascii_digit()) && !next.contains(char::is_alphabetic);
    record.cells.iter().any(|(column, _)| *column >= width)
        || !price.contains(['.', ',']) && is_rest && !next.contains(['-', '/'])
}

/// Faults each row whose price and next cell read as one amount. A row that leaves out its last cell is no wider for it.
///
/// `45,120` may be a price and its stock. It passes when other rows show that the next column holds such counts.
pub(super) fn mark_cut_prices(table: &mut Table) {
    let pairs: Vec<_> = table.records.iter().map(|record| price_and_next(table, record)).collect();
    let is_count = |text: &str| text.parse::<u32>().is_ok();
    let has_counts = pairs.iter().any(|(price, next)| is_count(next) && !may_be_cut(price, next));
    let has_cents = pairs.iter().any(|(price, _)| price.contains('.'));
    let faults: Vec<_> = pairs
        .iter()
        .map(|(price, next)| {
            // Among prices with cents, `$1` is an odd one.
            let is_innocent = has_counts && is_count(next) && (is_count(price) || !has_cents);
            (may_be_cut(price, next) && !is_innocent).then_some(CUT)
        })
        .collect();
    for (record, fault) in table.records.iter_mut().zip(faults) {
        record.fault = record.fault.take().or(fault.map(str::to_owned));
    }
}

/// Whether `price` is a short whole number, and `next` the thousands or the cents that could follow it.
fn may_be_cut(price: &str, next: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let whole = price.trim_start_matches(|c| !is_digit(c));
    let after = next.trim_start_matches(is_digit);
    let sign = after.strip_prefix('.').map_or(after, |cents| cents.trim_start_matches(is_digit)).trim();
    let has_sign = Sign::of(sign).is_some();
    let follows = match next.len() - after.len() {
        3 => sign.is_empty() || has_sign,
        2 => has_sign && !after.starts_with('.'),
        _ => false,
    };
    (1..=3).contains(&whole.len()) && whole.chars().all(is_digit) && follows
}

fn price_and_next<'a>(table: &Table, record: &'a Record) -> (Cow<'a, str>, Cow<'a, str>) {
    let price = table.columns.best(Field::Price).map_or(0, |column| column.position);
    let text = |column| record.at(column).map(Cell::text).unwrap_or_default();
    (text(price), text(price + 1))
}
