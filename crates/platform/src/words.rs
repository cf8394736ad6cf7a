//! The site's wording, and its way of writing amounts and dates. `web/common/words.js` does the work, as in a browser.

use std::{borrow::Cow, cell::RefCell, fmt};

use rules::{Cents, Currency, Day};
use serde::Serialize;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;
use worker::js_sys::JSON;

#[wasm_bindgen]
extern "C" {
    pub type Words;
    #[wasm_bindgen(method)]
    fn say(this: &Words, key: &str, values: JsValue) -> String;
    #[wasm_bindgen(method, js_name = showMoney)]
    fn show_money(this: &Words, cents: f64, currency: &str) -> String;
    #[wasm_bindgen(method, js_name = showNumber)]
    fn show_number(this: &Words, number: f64, decimals: u8) -> String;
    #[wasm_bindgen(method, js_name = showDate)]
    fn show_date(this: &Words, date: &str, style: &str) -> String;
}

thread_local! {
    static WORDS: RefCell<Option<Words>> = const { RefCell::new(None) };
}

pub fn install(words: Words) {
    WORDS.set(Some(words));
}

fn with_words(write: impl FnOnce(&Words) -> String) -> String {
    WORDS.with_borrow(|words| words.as_ref().map(write).unwrap_or_default())
}

/// A line of `locales/en.toml`, with the values of its placeholders. It displays in the site's language.
#[derive(Debug, PartialEq)]
pub struct Line {
    key: Cow<'static, str>,
    values: Map<String, Value>,
}

pub fn line(key: impl Into<Cow<'static, str>>) -> Line {
    Line { key: key.into(), values: Map::new() }
}

impl Line {
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        self.values.insert(name.into(), serde_json::to_value(value).unwrap_or_default());
        self
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let values = serde_json::to_string(&self.values).map_err(|_| fmt::Error)?;
        f.write_str(&with_words(|words| words.say(&self.key, JSON::parse(&values).unwrap_or_default())))
    }
}

pub fn money(amount: Cents, currency: Currency) -> String {
    with_words(|words| words.show_money(amount.get() as f64, &currency.to_string()))
}

/// `units` tenths, hundredths or thousandths, by `decimals`.
pub fn number(units: u64, decimals: u8) -> String {
    with_words(|words| words.show_number(units as f64 / 10_f64.powi(decimals.into()), decimals))
}

/// `style` is one of `DATE_STYLES` in `words.js`.
pub fn date(day: Day, style: &str) -> String {
    with_words(|words| words.show_date(&day.to_string(), style))
}
