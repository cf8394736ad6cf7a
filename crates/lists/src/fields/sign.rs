use rules::Sign;

use crate::table::Cell;

/// The sign before or after a price.
pub(crate) fn beside(price: &Cell) -> Option<Sign> {
    match price {
        Cell::Number(_, sign) => *sign,
        _ => {
            let text = price.text();
            let mut parts = text.split(|c: char| c.is_numeric() || ".,．，/-–—万億千".contains(c));
            parts.find_map(|part| {
                Sign::beside_price(part.trim()).or_else(|| part.split_whitespace().find_map(Sign::beside_price))
            })
        }
    }
}
