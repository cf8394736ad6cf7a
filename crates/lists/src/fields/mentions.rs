//! A list whose prices name no currency is in the site's, or in dollars, only if the rest of the file speaks of no other.

use rules::{Currency, Sign};

use crate::{
    CurrencySource, Field, Problems,
    problem::quoted,
    table::{Cell, Record, Table},
};

/// A longer cell is prose, where a sign says nothing of the prices.
const MAX_AMOUNT_CHARS: usize = 16;

/// Looks for another currency in the titles, notes and headings, and in any column that mostly holds amounts in one.
pub(crate) fn refuse_foreign(table: &Table, source: &CurrencySource, assumed: Currency) -> Result<(), Problems> {
    let has_dollar_signs = match source {
        CurrencySource::DollarSign => true,
        CurrencySource::Default | CurrencySource::Site => false,
        _ => return Ok(()),
    };
    // Beside prices in `$`, a mention matters only if it may say which dollar they are.
    let foreign = |text: &str| match Sign::in_text(text)? {
        sign if sign.allows(assumed) => None,
        Sign::Exact(currency) if has_dollar_signs && !Sign::Dollar.allows(currency) => None,
        sign => Some((sign, text.to_owned())),
    };
    let others = table.columns.all().iter().filter(|column| {
        [Field::Name, Field::Price, Field::Sku]
            .iter()
            .all(|field| table.columns.heading(*field) != Some(&column.heading))
    });
    let in_column = |position: usize| {
        let cells = table.records.iter().filter_map(|record| record.at(position));
        let sign = |cell: &Cell| match cell {
            Cell::Text(text) if text.chars().count() <= MAX_AMOUNT_CHARS => foreign(text),
            Cell::Number(_, Some(Sign::Exact(currency))) => foreign(&currency.to_string()),
            _ => None,
        };
        let found: Vec<_> = cells.clone().filter_map(sign).collect();
        (found.len() * 2 > cells.count()).then(|| found.into_iter().next()).flatten()
    };
    let lone = |record: &Record| match record.cells.as_slice() {
        [(_, Cell::Text(text))] => foreign(text),
        _ => None,
    };
    let mention = (table.notes.iter().chain([&table.sheet]).find_map(|text| foreign(text)))
        .or_else(|| table.records.iter().find_map(lone))
        .or_else(|| others.clone().find_map(|column| foreign(&column.heading).or_else(|| in_column(column.position))));
    let Some((sign, text)) = mention else { return Ok(()) };
    let example = sign.exact().map_or_else(|| "CODE".to_owned(), |currency| currency.to_string());
    Err(Problems::of_file(format!(
        "the prices do not name their currency, but the file says {}: say which it is with --currency {example}",
        quoted(&text)
    )))
}
