//! The signs, codes and words that name a currency.

use rules::Currency;

use crate::table::Cell;

/// The ISO 4217 currencies that have no decimals, or three.
const OTHER_CODES: &str = "BHD BIF CLP DJF GNF IQD ISK JOD JPY KMF KRW KWD LYD OMR PYG RWF TND UGX VND VUV XAF XOF XPF";
/// Codes that are also everyday words, and so count only in capitals.
const EVERYDAY_CODES: &str = "ALL AMD BAM BOB CUP GEL KGS MAD MOP PEN RON RUB SOS TOP TRY";
/// Signs, in lower case, and the currencies that each may stand for.
const SIGNS: [(&str, &str); 17] = [
    ("us$", "USD"),
    ("c$", "CAD"),
    ("au$", "AUD"),
    ("s$", "SGD"),
    ("euro euros", "EUR"),
    ("zł", "PLN"),
    ("kč", "CZK"),
    ("₽ руб", "RUB"),
    ("₴ грн", "UAH"),
    ("₺", "TRY"),
    ("฿", "THB"),
    ("₦", "NGN"),
    ("円", "JPY"),
    ("원 ₩ ￦", "KRW"),
    ("元", "CNY TWD"),
    ("¥ ￥", "CNY JPY"),
    ("kr", "DKK ISK NOK SEK"),
];
/// Words that name money beside a price or in its heading, and may mean anything elsewhere.
const WORDS: [(&str, &str); 15] = [
    ("yen", "JPY"),
    ("won", "KRW"),
    ("yuan rmb", "CNY"),
    ("sterling", "GBP"),
    ("reais", "BRL"),
    ("rand", "ZAR"),
    ("rp", "IDR"),
    ("rm", "MYR"),
    ("lei", "MDL RON"),
    ("forint", "HUF"),
    ("pounds", "EGP GBP"),
    ("fr sfr franc francs", "CHF XAF XOF"),
    ("rs ₨ rupee rupees", "INR LKR MUR NPR PKR SCR"),
    ("peso pesos", "ARS CLP COP DOP MXN PHP UYU"),
    ("krona kronor krone kroner", "DKK ISK NOK SEK"),
];

/// What a sign or code says about the currency.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sign {
    Exact(Currency),
    /// `$`: US dollars, unless the list names another currency that is written so.
    Dollar,
    /// `kr`, `¥`, `Rs` and the like, with the codes of the currencies that share it.
    Shared(&'static str),
    /// A currency that does not have two decimals, or that we know by no code.
    Unsupported,
}

impl Sign {
    pub fn of(text: &str) -> Option<Self> {
        if is_in("$ dollar dollars", text) {
            return Some(Self::Dollar);
        }
        let exact = Currency::from_sign(text).or_else(|| text.parse().ok()).map(Self::Exact);
        let is_other = is_in(OTHER_CODES, text) || text.chars().count() == 1 && text.starts_with(is_symbol);
        exact.or_else(|| Self::look_up(&SIGNS, text)).or(is_other.then_some(Self::Unsupported))
    }

    /// One word of a price's heading.
    pub fn in_heading(word: &str) -> Option<Self> {
        let is_everyday = is_in(EVERYDAY_CODES, word) && word.contains(char::is_lowercase);
        Self::look_up(&WORDS, word).or_else(|| Self::of(word).filter(|_| !is_everyday))
    }

    fn look_up(table: &[(&str, &'static str)], text: &str) -> Option<Self> {
        let (_, codes) = table.iter().find(|(signs, _)| is_in(signs, text))?;
        Some(if codes.contains(' ') {
            Self::Shared(codes)
        } else {
            codes.parse().map_or(Self::Unsupported, Self::Exact)
        })
    }

    /// The first sign in any other text, such as the `€` of "3.20€/kg".
    pub fn in_text(text: &str) -> Option<Self> {
        let words = text.split(|c: char| !c.is_alphabetic() && !is_symbol(c));
        words.filter(|word| !is_in(EVERYDAY_CODES, word)).find_map(Self::of)
    }

    /// The sign before or after a price.
    pub fn beside(price: &Cell) -> Option<Self> {
        match price {
            Cell::Number(_, sign) => *sign,
            _ => {
                let text = price.text();
                text.split(|c: char| c.is_numeric() || c == '.' || c == ',')
                    .find_map(|part| Self::in_heading(part.trim()))
            }
        }
    }

    pub fn exact(self) -> Option<Currency> {
        if let Self::Exact(currency) = self { Some(currency) } else { None }
    }

    pub fn allows(self, currency: Currency) -> bool {
        let code = currency.to_string();
        let is_dollar = code.ends_with('D') || is_in("ARS BRL COP CUP DOP MXN NIO UYU", &code);
        match self {
            Self::Exact(exact) => exact == currency,
            Self::Dollar => is_dollar,
            Self::Shared(codes) => is_in(codes, &code),
            Self::Unsupported => false,
        }
    }
}

fn is_symbol(c: char) -> bool {
    matches!(c, '$' | '£'..='¥' | '฿' | '֏' | '\u{20a0}'..='\u{20cf}' | '￡' | '￥' | '￦')
}

fn is_in(words: &str, word: &str) -> bool {
    let is_same =
        |known: &str| known.chars().flat_map(char::to_lowercase).eq(word.chars().flat_map(char::to_lowercase));
    !word.is_empty() && words.split(' ').any(|known| known.len() == word.len() && is_same(known))
}
