//! The signs, codes and words that name a currency. Guesses, lists and the check on names all read them here.

use crate::Currency;

/// The signs that English writes before an amount.
pub(crate) const PREFIXES: [(&str, &str); 18] = [
    ("$", "USD"),
    ("€", "EUR"),
    ("£", "GBP"),
    ("A$", "AUD"),
    ("R$", "BRL"),
    ("CA$", "CAD"),
    ("CN¥", "CNY"),
    ("HK$", "HKD"),
    ("₪", "ILS"),
    ("₹", "INR"),
    ("JP¥", "JPY"),
    ("₩", "KRW"),
    ("MX$", "MXN"),
    ("NZ$", "NZD"),
    ("₱", "PHP"),
    ("NT$", "TWD"),
    ("₫", "VND"),
    ("EC$", "XCD"),
];
/// Other signs, and the currencies that each may stand for.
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
    ("원 ￦", "KRW"),
    ("元", "CNY TWD"),
    ("¥ ￥", "CNY JPY"),
    ("kr", "DKK ISK NOK SEK"),
];
/// Words that name money beside a price or in its heading, and may mean anything elsewhere.
const WORDS: [(&str, &str); 16] = [
    ("buck bucks", "USD"),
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
/// Codes that are also everyday words.
const EVERYDAY_CODES: &str = "ALL AMD BAM BOB CUP GEL KGS MAD MOP PEN RON RUB SOS TOP TRY";
/// The currencies that are written `$` and are not called dollars, and the reverse.
const OTHER_DOLLAR_SIGNS: &str = "ARS BRL CLP COP CUP DOP MXN NIO UYU";
const NOT_DOLLARS: &str = "AED AMD BHD DZD IQD JOD KWD LYD MAD MKD RSD TND VND";

/// What a sign or code says about the currency.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Exact(Currency),
    /// `$`, which many currencies share.
    Dollar,
    /// `kr`, `¥`, `Rs` and the like, with the codes of the currencies that share it.
    Shared(&'static str),
    /// A currency's symbol that is known by no code.
    Unknown,
}

impl Sign {
    /// A sign or a code.
    pub fn of(text: &str) -> Option<Self> {
        if is_in("$ ＄ dollar dollars", text) {
            return Some(Self::Dollar);
        }
        let is_symbol = text.chars().count() == 1 && text.starts_with(is_symbol);
        let known = Self::look_up(&PREFIXES, text).or_else(|| Self::look_up(&SIGNS, text));
        known.or_else(|| text.parse().ok().map(Self::Exact)).or(is_symbol.then_some(Self::Unknown))
    }

    /// A word beside a price or in its heading. There, a code that is an everyday word counts only in capitals.
    pub fn beside_price(word: &str) -> Option<Self> {
        let is_everyday = is_in(EVERYDAY_CODES, word) && word.contains(char::is_lowercase);
        Self::look_up(&WORDS, word).or_else(|| Self::of(word).filter(|_| !is_everyday))
    }

    /// The first sign in any other text, such as the `€` of "3.20€/kg".
    pub fn in_text(text: &str) -> Option<Self> {
        let words = text.split(|c: char| !c.is_alphabetic() && !is_symbol(c));
        words.filter(|word| !is_in(EVERYDAY_CODES, word)).find_map(Self::of)
    }

    fn look_up(table: &[(&str, &'static str)], text: &str) -> Option<Self> {
        let (_, codes) = table.iter().find(|(signs, _)| is_in(signs, text))?;
        Some(codes.parse().map_or(Self::Shared(codes), Self::Exact))
    }

    pub fn exact(self) -> Option<Currency> {
        if let Self::Exact(currency) = self { Some(currency) } else { None }
    }

    pub fn allows(self, currency: Currency) -> bool {
        let code = currency.to_string();
        match self {
            Self::Exact(exact) => exact == currency,
            Self::Dollar => code.ends_with('D') && !is_in(NOT_DOLLARS, &code) || is_in(OTHER_DOLLAR_SIGNS, &code),
            Self::Shared(codes) => is_in(codes, &code),
            Self::Unknown => false,
        }
    }
}

fn is_symbol(c: char) -> bool {
    matches!(c, '$' | '£'..='¥' | '฿' | '֏' | '\u{20a0}'..='\u{20cf}' | '＄' | '￡' | '￥' | '￦')
}

fn is_in(words: &str, word: &str) -> bool {
    let is_same =
        |known: &str| known.chars().flat_map(char::to_lowercase).eq(word.chars().flat_map(char::to_lowercase));
    !word.is_empty() && words.split(' ').any(|known| known.len() == word.len() && is_same(known))
}
