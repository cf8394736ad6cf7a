//! What no item may be.

use rules::Cents;
use serde::{Deserialize, Serialize};

pub const MAX_NAME_CHARS: usize = 200;
pub const MAX_PACKAGE_CHARS: usize = 100;
pub const MAX_SOURCE_CHARS: usize = 2000;
pub const MAX_SKU_CHARS: usize = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "camelCase")]
pub enum ItemError {
    #[error("the name is empty")]
    NoName,
    #[error("the name is longer than {MAX_NAME_CHARS} characters")]
    LongName,
    #[error("the package is longer than {MAX_PACKAGE_CHARS} characters")]
    LongPackage,
    #[error("the name or package holds a control character")]
    Control,
    #[error("the name or package gives the price away")]
    HoldsPrice,
}

pub fn check_item(name: &str, package: Option<&str>, price: Cents) -> Result<(), ItemError> {
    let package = package.unwrap_or_default();
    if name.trim().is_empty() {
        Err(ItemError::NoName)
    } else if name.chars().count() > MAX_NAME_CHARS {
        Err(ItemError::LongName)
    } else if package.chars().count() > MAX_PACKAGE_CHARS {
        Err(ItemError::LongPackage)
    } else if name.chars().chain(package.chars()).any(|c| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}')) {
        Err(ItemError::Control)
    } else if holds_price(name, price) || holds_price(package, price) {
        Err(ItemError::HoldsPrice)
    } else {
        Ok(())
    }
}

/// Whether `text` spells out `price`: with its cents, or beside a currency sign. "12 ct" does not give away 12.00.
fn holds_price(text: &str, price: Cents) -> bool {
    const SIGNS: [char; 7] = ['$', '€', '£', '₹', '¥', '₪', '₱'];
    const MONEY_WORDS: [&str; 6] = ["usd", "eur", "gbp", "dollar", "euro", "buck"];
    let in_number = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',');
    let mut rest = text;
    while let Some((before, from)) = rest.find(|c: char| c.is_ascii_digit()).and_then(|at| rest.split_at_checked(at)) {
        rest = from.trim_start_matches(in_number);
        let number = from.strip_suffix(rest).unwrap_or_default().trim_end_matches(['.', ',']);
        if number.parse() != Ok(price) {
            continue;
        }
        let next_word = rest.trim_start().split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_lowercase();
        if matches!(number.as_bytes(), [.., b'.' | b',', _, _])
            || before.trim_end().ends_with(SIGNS)
            || rest.trim_start().starts_with(SIGNS)
            || MONEY_WORDS.contains(&next_word.trim_end_matches('s'))
        {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_may_not_hold_its_price() {
        let refused = |name, price: &str| check_item(name, None, price.parse().unwrap()) == Err(ItemError::HoldsPrice);
        for (name, price) in
            [("Pie (5.99)", "5.99"), ("$25 gift card", "25"), ("Tarte 5,99", "5.99"), ("10 dollars", "10")]
        {
            assert!(refused(name, price), "{name}");
        }
        for (name, price) in [("Eggs, 12 ct", "12"), ("$100 gift card", "79.99"), ("Pie 15.99 oz", "5.99")] {
            assert!(!refused(name, price), "{name}");
        }
    }
}
