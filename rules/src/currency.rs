use std::str::FromStr;

use crate::{Cents, text::as_text};

/// The ISO 4217 currencies whose minor unit is a hundredth.
const TWO_DECIMAL_CODES: &str = "AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN \
    BZD CAD CDF CHF CNY COP CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL \
    HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR \
    MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE \
    SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VES WST XCD XCG YER ZAR ZMW ZWG";

/// The signs that browsers show in English. Any other currency is shown by its code.
const SIGNS: [(&str, &str); 15] = [
    ("USD", "$"),
    ("EUR", "€"),
    ("GBP", "£"),
    ("AUD", "A$"),
    ("BRL", "R$"),
    ("CAD", "CA$"),
    ("CNY", "CN¥"),
    ("HKD", "HK$"),
    ("ILS", "₪"),
    ("INR", "₹"),
    ("MXN", "MX$"),
    ("NZD", "NZ$"),
    ("PHP", "₱"),
    ("TWD", "NT$"),
    ("XCD", "EC$"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected the three-letter code of a currency with two decimals, such as USD, EUR or GBP")]
pub struct UnknownCurrency;

/// A currency with two decimals, written as its ISO 4217 code.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Currency([u8; 3]);

impl Currency {
    pub const USD: Self = Self(*b"USD");

    /// The currency that a sign such as `€` or `CA$` stands for. A bare `$` is USD.
    pub fn from_sign(sign: &str) -> Option<Self> {
        SIGNS.iter().find(|(_, known)| *known == sign).and_then(|(code, _)| code.parse().ok())
    }

    /// An amount as a reader expects it: `$1,299.50`, or `CHF 5.99` with a no-break space.
    pub fn format(self, amount: Cents) -> String {
        let known = SIGNS.iter().find(|(code, _)| code.as_bytes() == self.0);
        let sign = known.map_or_else(|| format!("{self}\u{a0}"), |(_, sign)| (*sign).to_owned());
        match (amount.get() / 100_000, amount.get() % 100_000) {
            (0, _) => format!("{sign}{amount}"),
            (thousands, rest) => format!("{sign}{thousands},{:03}.{:02}", rest / 100, rest % 100),
        }
    }

    fn ascii(self) -> [u8; 3] {
        self.0
    }
}

impl FromStr for Currency {
    type Err = UnknownCurrency;

    fn from_str(text: &str) -> Result<Self, UnknownCurrency> {
        let code = <[u8; 3]>::try_from(text.as_bytes()).map_err(|_| UnknownCurrency)?.map(|c| c.to_ascii_uppercase());
        let known = TWO_DECIMAL_CODES.as_bytes().chunks(4).any(|entry| entry.starts_with(&code));
        known.then_some(Self(code)).ok_or(UnknownCurrency)
    }
}

as_text!(Currency, "a currency's code, such as USD");
