use rules::{
    Cents, Currency,
    DecimalMark::{self, Comma, Point},
    PriceError,
};

use super::majority;
use crate::table::Cell;

/// Wherever these are written before a price, the point is the decimal mark.
const POINT_SIGNS: [&str; 4] = ["$", "£", "₹", "Rs"];

/// The decimal mark that most of the prices show. `1,299` shows none, unless it is `$1,299` and nothing else does.
pub(crate) fn decimal_mark<'a>(prices: impl Iterator<Item = &'a Cell> + Clone) -> Option<DecimalMark> {
    let texts = prices.filter_map(|cell| if let Cell::Text(text) = cell { Some(text.as_str()) } else { None });
    let vote = |text| match [Point, Comma].map(|mark| with_mark(text, mark, 3)) {
        [Ok(_), Err(PriceError::Unreadable)] => Some(Point),
        [Err(PriceError::Unreadable), Ok(_)] => Some(Comma),
        _ => None,
    };
    let has_sign = |text: &str| POINT_SIGNS.iter().any(|sign| text.starts_with(sign));
    majority(texts.clone().filter_map(vote)).or_else(|| texts.clone().any(has_sign).then_some(Point))
}

/// `mark` is the file's decimal mark, and `usual` that of the site's language.
pub(crate) fn price(
    cell: &Cell,
    mark: Option<DecimalMark>,
    usual: Option<DecimalMark>,
    currency: Currency,
) -> Result<Cents, String> {
    let cause = |error| cause(error, currency);
    let text = match cell {
        Cell::Number(number, _) => return exact(*number, currency.decimals()).map_err(cause),
        Cell::Text(text) => text,
        Cell::Date(_) | Cell::Unusable(_) => {
            return Err("is a date, not a price: format the column as numbers and retype it".into());
        }
    };
    let refusal = match (mark, with_mark(text, Point, currency.decimals()), with_mark(text, Comma, currency.decimals()))
    {
        (Some(Point), Ok(price), _) | (Some(Comma), _, Ok(price)) => return Ok(price),
        // With no decimals, a mark before three digits can only group thousands.
        (_, Ok(price), Err(_)) | (_, Err(_), Ok(price)) if currency.decimals() == 0 => return Ok(price),
        (Some(Point), Err(_), Ok(_)) => "does not fit this file, whose decimal mark is the point",
        (Some(Comma), Ok(_), Err(_)) => "does not fit this file, whose decimal mark is the comma",
        (None, Ok(price), Ok(same)) if price == same => return Ok(price),
        (None, Ok(price), _) if usual == Some(Point) => return Ok(price),
        (None, _, Ok(price)) if usual == Some(Comma) => return Ok(price),
        (None, Ok(_), _) | (None, _, Ok(_)) => {
            "could be thousands or decimals: say which mark is decimal with --decimal point or --decimal comma"
        }
        (_, Err(PriceError::Unreadable), Err(error)) | (_, Err(error), Err(_)) => return Err(cause(error)),
    };
    Err(refusal.into())
}

/// The price that a cell may be, by either decimal mark, with two decimals or else three.
pub(crate) fn likely(cell: &Cell) -> Option<Cents> {
    match cell {
        Cell::Number(number, _) => exact(*number, 2).or_else(|_| exact(*number, 3)).ok(),
        Cell::Text(text) => [Point, Comma].into_iter().find_map(|mark| with_mark(text, mark, 2).ok()),
        Cell::Date(_) | Cell::Unusable(_) => None,
    }
}

/// Also reads what programs print for a whole number of cents: `5.9900`, `5.9900000000000002` and `5.99E+00`.
fn with_mark(text: &str, mark: DecimalMark, decimals: u8) -> Result<Cents, PriceError> {
    match (Cents::parse_exactly(text, mark, decimals), text.split_once(if mark == Point { '.' } else { ',' })) {
        (Err(error), Some((whole, fraction))) if fraction.len() > 3 => {
            format!("{whole}.{fraction}").parse().map_or(Err(error), |amount| exact(amount, decimals))
        }
        (read, _) => read,
    }
}

/// The cents that a binary number stands for. Only the error of its arithmetic is rounded away.
fn exact(amount: f64, decimals: u8) -> Result<Cents, PriceError> {
    let cents = amount * 10_f64.powi(decimals.into());
    let price = Cents::try_from(cents.round() as u64)?;
    if (cents - cents.round()).abs() < 1e-6_f64.max(cents * 1e-15) { Ok(price) } else { Err(PriceError::TooPrecise) }
}

fn cause(error: PriceError, currency: Currency) -> String {
    let decimals = currency.decimals();
    match error {
        PriceError::Empty | PriceError::Unreadable | PriceError::Ambiguous => {
            "is not a price like 4.99 or $1,299.00".into()
        }
        PriceError::TooPrecise if decimals == 2 => "has more than two decimals: round it to the cent".into(),
        PriceError::TooPrecise => format!("has more decimals than {currency}, which has {decimals}: round it"),
        PriceError::TooSmall => format!("is below the lowest price, {}", Cents::MIN.with_decimals(decimals)),
        PriceError::TooLarge => format!("is above the highest price, {}", currency.format(Cents::MAX)),
    }
}
