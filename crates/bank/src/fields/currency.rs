//! A row's currency may stand in its own column, beside its price, in the price's heading or in a number format.

use rules::Currency;

use crate::{problem::quoted, table::Cell};

/// What a sign or code says about the currency.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sign {
    Exact(Currency),
    /// `$`: US dollars, unless the row names another currency that is written so.
    Dollar,
    /// `kr` and `¥`, each shared by several countries.
    Shared,
}

impl Sign {
    pub fn of(text: &str) -> Option<Self> {
        let code = match text.to_lowercase().as_str() {
            "$" | "dollar" | "dollars" => return Some(Self::Dollar),
            "kr" | "¥" | "￥" => return Some(Self::Shared),
            "us$" => "USD",
            "c$" => "CAD",
            "zł" => "PLN",
            "euro" | "euros" => "EUR",
            _ => text,
        };
        Currency::from_sign(text).or_else(|| code.parse().ok()).map(Self::Exact)
    }

    /// The sign in a currency column.
    pub fn named(cell: &Cell) -> Result<Self, String> {
        let text = cell.text();
        Self::of(&text).ok_or_else(|| {
            format!("{} is not the code of a currency with two decimals, such as USD, EUR or GBP", quoted(&text))
        })
    }

    /// The sign before or after a price.
    pub fn beside(price: &Cell) -> Option<Self> {
        match price {
            Cell::Number(_, sign) => *sign,
            _ => price.text().split(|c: char| c.is_numeric() || c == '.' || c == ',').find_map(|s| Self::of(s.trim())),
        }
    }

    fn allows(self, currency: Currency) -> bool {
        const OTHER_DOLLAR_SIGNS: [&str; 8] = ["ARS", "BRL", "COP", "CUP", "DOP", "MXN", "NIO", "UYU"];
        let code = currency.to_string();
        match self {
            Self::Exact(exact) => exact == currency,
            Self::Dollar => code.ends_with('D') || OTHER_DOLLAR_SIGNS.contains(&code.as_str()),
            Self::Shared => ["CNY", "DKK", "NOK", "SEK"].contains(&code.as_str()),
        }
    }
}

/// The currency that all of a row's signs agree on, or `None` when it has none.
pub(crate) fn stated(signs: &[Sign]) -> Result<Option<Currency>, String> {
    let exact = signs.iter().find_map(|sign| if let Sign::Exact(currency) = sign { Some(*currency) } else { None });
    match exact {
        Some(currency) if signs.iter().all(|sign| sign.allows(currency)) => Ok(exact),
        Some(currency) => Err(format!("the row is marked both as {currency} and as another currency")),
        None if signs.contains(&Sign::Shared) => {
            Err("several currencies share this sign: give the code, such as SEK, in a \"currency\" column".to_owned())
        }
        None => Ok((!signs.is_empty()).then_some(Currency::USD)),
    }
}

/// The currency of rows that state none: that of all the others, or US dollars when no row says.
pub(crate) fn implied(mut stated: impl Iterator<Item = Currency>) -> Option<Currency> {
    let first = stated.next().unwrap_or(Currency::USD);
    stated.all(|currency| currency == first).then_some(first)
}
