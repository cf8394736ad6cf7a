//! Whatever reads as a price keeps its digits, and is written in a way that reads back.
#![no_main]

use rules::{Cents, Currency, DecimalMark};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "").trim_matches('0').to_owned();
    let readings =
        [text.parse(), Cents::parse_with(text, DecimalMark::Point), Cents::parse_with(text, DecimalMark::Comma)];
    for (mark, decimals) in [(DecimalMark::Point, 0), (DecimalMark::Comma, 2), (DecimalMark::Point, 3)] {
        if let Ok(price) = Cents::parse_typed(text, mark, decimals) {
            assert_eq!(Cents::parse_typed(&price.with_decimals(decimals), mark, decimals), Ok(price));
        }
    }
    for price in readings.into_iter().flatten() {
        assert_eq!(Currency::USD.format(price).parse(), Ok(price));
        assert!(!text.is_ascii() || digits(text) == digits(&price.to_string()));
    }
});
