use rules::{Cents, DecimalMark, PriceError};

use super::majority;
use crate::table::Cell;

/// The decimal mark that most of the prices show. `1,299` shows none, unless it is `$1,299` and nothing else does.
pub(crate) fn decimal_mark<'a>(prices: impl Iterator<Item = &'a Cell> + Clone) -> Option<DecimalMark> {
    let texts = prices.filter_map(|cell| if let Cell::Text(text) = cell { Some(text.as_str()) } else { None });
    let vote = |text| match (with_mark(text, DecimalMark::Point), with_mark(text, DecimalMark::Comma)) {
        (Ok(_), Err(PriceError::Unreadable)) => Some(DecimalMark::Point),
        (Err(PriceError::Unreadable), Ok(_)) => Some(DecimalMark::Comma),
        _ => None,
    };
    majority(texts.clone().filter_map(vote))
        .or_else(|| texts.clone().any(|text| text.starts_with(['$', '£'])).then_some(DecimalMark::Point))
}

pub(crate) fn price(cell: &Cell, mark: Option<DecimalMark>) -> Result<Cents, String> {
    let read = match cell {
        Cell::Number(number, _) => exact(*number).map_err(cause),
        Cell::Text(text) => typed(text, mark),
        Cell::Date(_) | Cell::Unusable(_) => Err("is a date, not a price: format the column as numbers and retype it"),
    };
    read.map_err(str::to_owned)
}

/// The price that a cell may be, by either decimal mark.
pub(crate) fn likely(cell: &Cell) -> Option<Cents> {
    [DecimalMark::Point, DecimalMark::Comma].into_iter().find_map(|mark| price(cell, Some(mark)).ok())
}

fn typed(text: &str, mark: Option<DecimalMark>) -> Result<Cents, &'static str> {
    match (mark, with_mark(text, DecimalMark::Point), with_mark(text, DecimalMark::Comma)) {
        (Some(DecimalMark::Point), Ok(price), _) | (Some(DecimalMark::Comma), _, Ok(price)) => Ok(price),
        (Some(DecimalMark::Point), Err(_), Ok(_)) => Err("does not fit this file, whose decimal mark is the point"),
        (Some(DecimalMark::Comma), Ok(_), Err(_)) => Err("does not fit this file, whose decimal mark is the comma"),
        (None, Ok(price), Ok(_)) => Ok(price),
        (None, Ok(_), Err(_)) | (None, Err(_), Ok(_)) => {
            Err("could be thousands or decimals: say which mark is decimal with --decimal point or --decimal comma")
        }
        (_, Err(PriceError::Unreadable), Err(error)) | (_, Err(error), Err(_)) => Err(cause(error)),
    }
}

/// Also reads what programs print for a whole number of cents: `5.9900`, `5.9900000000000002` and `5.99E+00`.
fn with_mark(text: &str, mark: DecimalMark) -> Result<Cents, PriceError> {
    let mark_char = if mark == DecimalMark::Point { '.' } else { ',' };
    match (Cents::parse_with(text, mark), text.split_once(mark_char)) {
        (Err(error), Some((whole, fraction))) if fraction.len() > 3 => {
            format!("{whole}.{fraction}").parse().map_or(Err(error), exact)
        }
        (read, _) => read,
    }
}

/// The cents that a binary number stands for. Only the error of its arithmetic is rounded away.
fn exact(amount: f64) -> Result<Cents, PriceError> {
    let cents = amount * 100.0;
    let price = Cents::try_from(cents.round() as u64)?;
    if (cents - cents.round()).abs() < 1e-6 { Ok(price) } else { Err(PriceError::TooPrecise) }
}

fn cause(error: PriceError) -> &'static str {
    match error {
        PriceError::Empty | PriceError::Unreadable | PriceError::Ambiguous => "is not a price like 4.99 or $1,299.00",
        PriceError::TooPrecise => "has more than two decimals: round it to the cent",
        PriceError::TooSmall => "is below the lowest price, 0.01",
        PriceError::TooLarge => "is above the highest price, 999,999.99",
    }
}
