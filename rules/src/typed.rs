//! Prices as people type them, in any common convention.

use std::str::FromStr;

use crate::{Cents, Currency};

/// Why text is not a price, worded for the person who typed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PriceError {
    #[error("Type a price, like 4.99.")]
    Empty,
    #[error("That does not read as a price. Try something like 4.99 or 1,299.")]
    Unreadable,
    #[error("That could be thousands or cents. Write it like 1299 or 1.29.")]
    Ambiguous,
    #[error("A price has at most two decimals.")]
    TooPrecise,
    #[error("The lowest price is 0.01.")]
    TooSmall,
    #[error("The highest price is 999,999.99.")]
    TooLarge,
}

/// The mark between whole units and cents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl Cents {
    /// Reads an amount whose decimal mark is known. The other mark can then only group thousands.
    pub fn parse_with(text: &str, mark: DecimalMark) -> Result<Self, PriceError> {
        amount(&number_in(text)?, if mark == DecimalMark::Point { '.' } else { ',' })
    }
}

impl FromStr for Cents {
    type Err = PriceError;

    fn from_str(text: &str) -> Result<Self, PriceError> {
        let number = number_in(text)?;
        match amount(&number, '.') {
            Err(PriceError::Unreadable) => amount(&number, ','),
            Err(PriceError::TooPrecise) if amount(&number, ',').is_ok() => Err(PriceError::Ambiguous),
            read => read,
        }
    }
}

/// `text` without its currency sign, in ASCII.
fn number_in(text: &str) -> Result<String, PriceError> {
    let is_sign = |c: char| !c.is_numeric() && !matches!(ascii(c), '.' | ',');
    let rest = text.trim_start_matches(is_sign);
    let number = rest.trim_end_matches(is_sign);
    let before = text.strip_suffix(rest).unwrap_or_default().trim();
    let after = rest.strip_prefix(number).unwrap_or_default().trim();
    match (before, after) {
        ("", "") if number.is_empty() => Err(PriceError::Empty),
        ("", "c" | "C" | "¢" | "ct" | "p") if matches!(number.len(), 1 | 2) && all_digits(number) => {
            Ok(format!("0.{number:0>2}"))
        }
        ("", sign) | (sign, "") if is_currency(sign) => Ok(number.chars().map(ascii).collect()),
        (sign, code) if agree(sign, code) || agree(code, sign) => Ok(number.chars().map(ascii).collect()),
        _ => Err(PriceError::Unreadable),
    }
}

/// Whether a sign and a code can name one currency, as in `$5 USD`.
fn agree(sign: &str, code: &str) -> bool {
    code.parse()
        .is_ok_and(|currency: Currency| currency.format(Cents::MIN).trim_end_matches(['0', '.', '1']).ends_with(sign))
}

fn is_currency(sign: &str) -> bool {
    matches!(sign, "" | "US$" | "C$" | "¥" | "kr" | "zł")
        || Currency::from_sign(sign).is_some()
        || sign.parse::<Currency>().is_ok()
}

/// Phone keypads type the digits and marks of their own script.
fn ascii(c: char) -> char {
    const ZEROS: [char; 4] = ['０', '٠', '۰', '०'];
    match c {
        _ if c.is_ascii() => c,
        '．' | '٫' => '.',
        '，' | '٬' => ',',
        '’' => '\'',
        _ if c.is_whitespace() => ' ',
        _ => ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(c).wrapping_sub(zero.into()), 10)).unwrap_or(c),
    }
}

fn amount(number: &str, mark: char) -> Result<Cents, PriceError> {
    let (whole, fraction) = number.split_once(mark).unwrap_or((number, ""));
    if !is_whole(whole) || !all_digits(fraction) || whole.len() + fraction.len() == 0 {
        return Err(PriceError::Unreadable);
    }
    if fraction.len() > 2 {
        return Err(PriceError::TooPrecise);
    }
    let digits = whole.bytes().filter(u8::is_ascii_digit).chain(fraction.bytes().chain(*b"00").take(2));
    digits.fold(0_u64, |cents, digit| cents.saturating_mul(10).saturating_add((digit - b'0').into())).try_into()
}

/// Plain digits, or digits grouped by one mark as in `1,299` or the Indian `1,29,999`.
fn is_whole(text: &str) -> bool {
    let Some(mark) = text.chars().find(|c| !c.is_ascii_digit()) else { return true };
    let mut groups = text.split(mark);
    matches!(mark, ',' | '.' | ' ' | '\'')
        && text.split(mark).all(all_digits)
        && groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
        && groups.next_back().is_some_and(|last| last.len() == 3)
        && groups.all(|middle| (2..=3).contains(&middle.len()))
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
