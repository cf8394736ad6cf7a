use std::str::FromStr;

use crate::{Cents, Sign, sign::PREFIXES, text::as_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected the three-letter code of a currency, such as USD, EUR or JPY")]
pub struct UnknownCurrency;

/// An ISO 4217 currency with no decimals, two or three, written as its code.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Currency {
    code: [u8; 3],
    decimals: u8,
}

impl Currency {
    pub const USD: Self = Self { code: *b"USD", decimals: 2 };

    /// The one currency that a sign such as `€` or `CA$` stands for. A bare `$` is USD.
    pub fn from_sign(sign: &str) -> Option<Self> {
        if sign == "$" { Some(Self::USD) } else { Sign::of(sign)?.exact() }
    }

    pub const fn decimals(self) -> u8 {
        self.decimals
    }

    /// An amount in English: `$1,299.50`, or `CHF 5.99` with a no-break space.
    pub fn format(self, amount: Cents) -> String {
        let known = PREFIXES.iter().find(|(_, code)| code.as_bytes() == self.code);
        let mut text = known.map_or_else(|| format!("{self}\u{a0}"), |(sign, _)| (*sign).to_owned());
        let digits = amount.with_decimals(self.decimals);
        let whole = digits.find('.').unwrap_or(digits.len());
        for (place, digit) in digits.chars().enumerate() {
            text.extend((0 < place && place < whole && (whole - place).is_multiple_of(3)).then_some(','));
            text.push(digit);
        }
        text
    }

    fn ascii(self) -> [u8; 3] {
        self.code
    }
}

impl FromStr for Currency {
    type Err = UnknownCurrency;

    fn from_str(text: &str) -> Result<Self, UnknownCurrency> {
        let code = <[u8; 3]>::try_from(text.as_bytes()).map_err(|_| UnknownCurrency)?.map(|c| c.to_ascii_uppercase());
        let known = str::from_utf8(&code).ok().and_then(iso_currency::Currency::from_code);
        // Funds, metals and units of account buy nothing in a shop.
        match known.filter(|known| !known.is_fund() && !known.is_special()).and_then(|known| known.exponent()) {
            Some(decimals @ (0 | 2 | 3)) => Ok(Self { code, decimals: decimals as u8 }),
            _ => Err(UnknownCurrency),
        }
    }
}

as_text!(Currency, "a currency's code, such as USD");
