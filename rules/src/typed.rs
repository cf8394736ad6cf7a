//! Prices as people type them, in any common convention.

use std::str::FromStr;

use crate::{Cents, Sign};

/// What may follow a number, and the power of ten that it stands for. Japanese strings them together, largest first.
const MULTIPLIERS: [(&str, u32); 6] = [("億", 8), ("万", 4), ("千", 3), ("k", 3), ("m", 6), ("mio", 6)];
const MINOR_UNITS: [&str; 4] = ["c", "¢", "ct", "p"];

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
    #[error("The highest price is 9,999,999,999.99.")]
    TooLarge,
}

/// The mark between whole units and cents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    const fn other(self) -> Self {
        if matches!(self, Self::Point) { Self::Comma } else { Self::Point }
    }
}

impl Cents {
    /// Reads an amount with two decimals whose decimal mark is known. The other mark can then only group thousands.
    pub fn parse_with(text: &str, mark: DecimalMark) -> Result<Self, PriceError> {
        Self::parse_exactly(text, mark, 2)
    }

    /// [`Cents::parse_with`], for a currency with any number of `decimals`.
    pub fn parse_exactly(text: &str, mark: DecimalMark, decimals: u8) -> Result<Self, PriceError> {
        Typed::of(text)?.amount(mark, decimals)
    }

    /// Whether `text` has this amount's digits, zeros apart. Only such text can read as it, and this is far quicker.
    pub fn has_digits_of(self, text: &str) -> bool {
        let own =
            std::iter::successors(Some(self.get()), |rest| (*rest >= 10).then_some(rest / 10)).map(|rest| rest % 10);
        let typed = text.chars().rev().filter_map(|c| ascii(c).to_digit(10)).map(u64::from);
        typed.filter(|digit| *digit != 0).eq(own.filter(|digit| *digit != 0))
    }

    /// Reads what someone typed who usually writes `mark`. The other mark is taken where only it makes sense.
    pub fn parse_typed(text: &str, mark: DecimalMark, decimals: u8) -> Result<Self, PriceError> {
        let typed = Typed::of(text)?;
        match typed.amount(mark, decimals) {
            Err(PriceError::Unreadable) => typed.amount(mark.other(), decimals),
            Err(PriceError::TooPrecise) if typed.amount(mark.other(), decimals).is_ok() => Err(PriceError::Ambiguous),
            read => read,
        }
    }
}

impl FromStr for Cents {
    type Err = PriceError;

    fn from_str(text: &str) -> Result<Self, PriceError> {
        Self::parse_typed(text, DecimalMark::Point, 2)
    }
}

/// An amount without its currency's sign, in ASCII.
enum Typed {
    Plain(String),
    /// As in `99c`.
    Minor(String),
    /// Each part with the power of ten that multiplies it, as in `1.2m` or `1万2800`.
    Multiplied(Vec<(String, u32)>),
}

impl Typed {
    fn of(text: &str) -> Result<Self, PriceError> {
        let text: String = text.trim().chars().map(ascii).collect();
        if text.is_empty() {
            return Err(PriceError::Empty);
        }
        let (before, rest) = split_sign(&text);
        let number = rest.trim_end_matches(|c: char| !c.is_ascii_digit());
        let after = rest.strip_prefix(number).unwrap_or_default();
        // Some countries write "no cents" as `1,-`, `89.–` or `1,299/-`.
        let after = after.strip_prefix(['.', ',', '/']).unwrap_or(after).trim_start_matches(['-', '–', '—']);
        let after = after.trim().trim_end_matches('.');
        if before.is_empty() && MINOR_UNITS.contains(&after.to_lowercase().as_str()) {
            return Ok(Self::Minor(number.into()));
        }
        let (power, after) = if is_sign(after) { (0, after) } else { split_multiplier(after) };
        if !signs_agree(before, after.trim()) {
            return Err(PriceError::Unreadable);
        }
        if power == 0 && number.is_ascii() {
            return Ok(Self::Plain(number.into()));
        }
        let part = |part: &str| {
            let digits = part.trim_end_matches(|c: char| !c.is_ascii());
            match split_multiplier(part.strip_prefix(digits).unwrap_or_default()) {
                (0, "") => Ok((digits.to_owned(), power)),
                (own, "") => Ok((digits.to_owned(), own)),
                _ => Err(PriceError::Unreadable),
            }
        };
        let parts: Vec<_> = number.split_inclusive(|c: char| !c.is_ascii()).map(part).collect::<Result<_, _>>()?;
        parts.is_sorted_by(|a, b| a.1 > b.1).then_some(Self::Multiplied(parts)).ok_or(PriceError::Unreadable)
    }

    fn amount(&self, mark: DecimalMark, decimals: u8) -> Result<Cents, PriceError> {
        let (mark, decimals) = (if mark == DecimalMark::Point { '.' } else { ',' }, u32::from(decimals));
        let cents = match self {
            Self::Minor(number) if number.len() <= decimals as usize && all_digits(number) => scaled(number, mark, 0)?,
            Self::Minor(_) => return Err(PriceError::Unreadable),
            Self::Plain(number) => scaled(number, mark, decimals)?,
            Self::Multiplied(parts) => parts.iter().try_fold(0_u64, |sum, (number, power)| {
                Ok(sum.saturating_add(scaled(number, mark, decimals + power)?))
            })?,
        };
        cents.try_into()
    }
}

/// What stands before the number, and the rest. The point of `Fr. 49.90` belongs to the sign.
fn split_sign(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(|c: char| !c.is_ascii_digit() && !matches!(c, '.' | ','));
    let sign = text.strip_suffix(rest).unwrap_or_default();
    let is_abbreviation = sign.ends_with(char::is_alphabetic) && sign.parse::<crate::Currency>().is_err();
    (sign.trim(), rest.strip_prefix('.').filter(|_| is_abbreviation).map_or(rest, str::trim_start))
}

fn split_multiplier(text: &str) -> (u32, &str) {
    let split = |&(name, power): &(&str, u32)| {
        text.split_at_checked(name.len())
            .filter(|(start, _)| start.eq_ignore_ascii_case(name))
            .map(|(_, rest)| (power, rest))
    };
    MULTIPLIERS.iter().rev().find_map(split).map_or((0, text), |(power, rest)| (power, rest.trim_start_matches('.')))
}

fn is_sign(text: &str) -> bool {
    text.is_empty() || Sign::of(text).or_else(|| Sign::beside_price(text)).is_some()
}

/// Whether each is a sign or nothing, and both can name one currency, as in `$5 USD`.
fn signs_agree(before: &str, after: &str) -> bool {
    let allows = |sign, code| {
        Sign::of(code).and_then(Sign::exact).is_some_and(|code| Sign::of(sign).is_some_and(|sign| sign.allows(code)))
    };
    match (before, after) {
        ("", sign) | (sign, "") => is_sign(sign),
        _ => allows(before, after) || allows(after, before),
    }
}

/// Phone keypads type the digits and marks of their own script.
fn ascii(c: char) -> char {
    const ZEROS: [char; 4] = ['０', '٠', '۰', '०'];
    match c {
        _ if c.is_ascii() => c,
        '．' | '。' | '٫' => '.',
        '，' | '、' | '٬' => ',',
        'ｋ' | 'Ｋ' => 'k',
        'ｍ' | 'Ｍ' => 'm',
        '’' => '\'',
        _ if c.is_whitespace() => ' ',
        _ => ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(c).wrapping_sub(zero.into()), 10)).unwrap_or(c),
    }
}

/// `number` times ten to the `power`, which must be whole.
fn scaled(number: &str, mark: char, power: u32) -> Result<u64, PriceError> {
    let (whole, fraction) = number.split_once(mark).unwrap_or((number, ""));
    if !is_whole(whole) || !all_digits(fraction) || whole.len() + fraction.len() == 0 {
        return Err(PriceError::Unreadable);
    }
    // Programs print yen as `12800.00`.
    if fraction.len() > power as usize && !matches!(fraction, "0" | "00") {
        return Err(PriceError::TooPrecise);
    }
    let digits = whole
        .bytes()
        .filter(u8::is_ascii_digit)
        .chain(fraction.bytes().chain(std::iter::repeat(b'0')).take(power as usize));
    Ok(digits.fold(0_u64, |cents, digit| cents.saturating_mul(10).saturating_add((digit - b'0').into())))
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
