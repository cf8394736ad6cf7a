//! What no item may be.

use rules::{Cents, Currency, DecimalMark, Sign};
use serde::{Deserialize, Serialize};

use crate::{MAX_CLUE_CHARS, MAX_CLUES, MAX_NOTE_CHARS};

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
    #[error("the text holds a control character")]
    Control,
    #[error("the name or package gives the price away")]
    HoldsPrice,
    #[error("a clue gives the price away")]
    ClueHoldsPrice,
    #[error("a clue is longer than {MAX_CLUE_CHARS} characters")]
    LongClue,
    #[error("there are more than {MAX_CLUES} clues or further photos")]
    ManyClues,
    #[error("the note is longer than {MAX_NOTE_CHARS} characters")]
    LongNote,
    #[error("the link is not an http or https address of up to {MAX_SOURCE_CHARS} characters")]
    Link,
}

pub fn check_item(name: &str, package: Option<&str>, price: Cents, currency: Currency) -> Result<(), ItemError> {
    let package = package.unwrap_or_default();
    if name.trim().is_empty() {
        Err(ItemError::NoName)
    } else if name.chars().count() > MAX_NAME_CHARS {
        Err(ItemError::LongName)
    } else if package.chars().count() > MAX_PACKAGE_CHARS {
        Err(ItemError::LongPackage)
    } else if has_control(name) || has_control(package) {
        Err(ItemError::Control)
    } else if holds_price(name, price, currency) || holds_price(package, price, currency) {
        Err(ItemError::HoldsPrice)
    } else {
        Ok(())
    }
}

pub(crate) fn has_control(text: &str) -> bool {
    text.contains(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'))
}

/// Whether `text` spells out `price`: with its cents, or beside a currency's sign. "12 ct" does not give away 12.00.
pub fn holds_price(text: &str, price: Cents, currency: Currency) -> bool {
    let in_number = |c: char| c.is_numeric() || matches!(c, '.' | ',' | '．' | '，' | '万' | '億');
    let decimals = currency.decimals();
    let mut rest = text;
    while let Some((before, from)) = rest.find(char::is_numeric).and_then(|at| rest.split_at_checked(at)) {
        rest = from.trim_start_matches(in_number);
        let number = from.strip_suffix(rest).unwrap_or_default().trim_end_matches(['.', ',']);
        let is_price = |mark| Cents::parse_exactly(number, mark, decimals) == Ok(price);
        if !price.has_digits_of(number) || !is_price(DecimalMark::Point) && !is_price(DecimalMark::Comma) {
            continue;
        }
        let has_cents = number.rsplit_once(['.', ',']).is_some_and(|(_, cents)| cents.len() == usize::from(decimals));
        let is_edge = |c: char| c.is_whitespace() || c.is_numeric() || "()（）[],.!;:/-".contains(c);
        let (before, after) = (before.trim_end_matches([' ', '.']), rest.trim_start());
        let words = [before.rsplit(is_edge).next(), after.split(is_edge).next()];
        // Japanese and Chinese put no space beside a sign.
        let letters = [before.rsplit("").nth(1), after.split("").nth(1)];
        let is_sign = |word: &str| {
            Sign::of(word).filter(|_| Sign::in_text(word).is_some()).is_some()
                || Sign::beside_price(word).is_some_and(|sign| sign.allows(currency))
        };
        if has_cents || words.into_iter().chain(letters).flatten().any(is_sign) {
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
        let refused = |name, price: &str| {
            check_item(name, None, price.parse().unwrap(), Currency::USD) == Err(ItemError::HoldsPrice)
        };
        for (name, price) in
            [("Pie (5.99)", "5.99"), ("$25 gift card", "25"), ("Tarte 5,99", "5.99"), ("10 dollars", "10")]
        {
            assert!(refused(name, price), "{name}");
        }
        for (name, price) in [("Eggs, 12 ct", "12"), ("$100 gift card", "79.99"), ("Pie 15.99 oz", "5.99")] {
            assert!(!refused(name, price), "{name}");
        }
        let in_yen = |name| holds_price(name, 12_800.try_into().unwrap(), "JPY".parse().unwrap());
        assert_eq!(
            ["炊飯器12,800円です", "特価¥12800", "1万2800円", "型番12800"].map(in_yen),
            [true, true, true, false]
        );
    }
}
