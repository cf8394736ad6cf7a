//! The settings and secrets, parsed once.

use std::{cell::RefCell, rc::Rc};

use rules::Day;
use wasm_bindgen::JsValue;
use worker::{
    Env,
    js_sys::{JSON, Reflect},
};

use crate::{
    error::{Error, Result},
    token::{KeyError, KeyRing},
};

const MIN_ADMIN_TOKEN_BYTES: usize = 16;

thread_local! {
    /// An isolate can outlive a change of secrets, and is then handed another `env`.
    static PARSED: RefCell<Option<(JsValue, Rc<Settings>)>> = const { RefCell::new(None) };
}

pub struct Settings {
    pub title: String,
    /// Without a trailing slash. Empty until the first deploy.
    pub site_url: String,
    first_puzzle_date: Option<Day>,
    keys: Result<KeyRing, KeyError>,
    admin_token: String,
    devil_rows_per_day: Option<u32>,
}

impl Settings {
    pub fn of(env: &Env) -> Rc<Self> {
        let identity: &JsValue = env.as_ref();
        PARSED.with_borrow_mut(|parsed| match parsed {
            Some((from, settings)) if from == identity => settings.clone(),
            _ => parsed.insert((identity.clone(), Rc::new(Self::parse(env)))).1.clone(),
        })
    }

    fn parse(env: &Env) -> Self {
        let text = |name, default: &str| setting(env, name).unwrap_or_else(|| default.into());
        Self {
            title: text("GAME_TITLE", pages::DEFAULT_TITLE),
            site_url: text("SITE_URL", "").trim_end_matches('/').into(),
            first_puzzle_date: text("FIRST_PUZZLE_DATE", "2023-09-20").parse().ok(),
            keys: text("SIGNING_KEYS", "").parse(),
            admin_token: text("ADMIN_TOKEN", "").trim().into(),
            devil_rows_per_day: text("DEVIL_ROWS_PER_DAY", "30000").trim().parse().ok(),
        }
    }

    pub fn keys(&self) -> Result<&KeyRing> {
        self.keys.as_ref().map_err(|error| Error::Unavailable(error.to_string()))
    }

    pub fn first_puzzle_date(&self) -> Result<Day> {
        self.first_puzzle_date
            .ok_or_else(|| Error::Unavailable("FIRST_PUZZLE_DATE is not a date like 2023-09-20".into()))
    }

    pub fn devil_rows_per_day(&self) -> Result<u32> {
        self.devil_rows_per_day
            .ok_or_else(|| Error::Unavailable("DEVIL_ROWS_PER_DAY is not a number like 30000".into()))
    }

    /// With no secret, the admin API does not exist.
    pub fn admin_token(&self) -> Result<&str> {
        match self.admin_token.len() {
            0 => Err(Error::NotFound),
            MIN_ADMIN_TOKEN_BYTES.. => Ok(&self.admin_token),
            _ => Err(Error::Unavailable(format!("ADMIN_TOKEN is shorter than {MIN_ADMIN_TOKEN_BYTES} characters"))),
        }
    }
}

/// A setting as text, whether or not `wrangler.toml` has it in quotes.
fn setting(env: &Env, name: &str) -> Option<String> {
    let value = Reflect::get(env.as_ref(), &name.into()).ok().filter(|value| !value.is_undefined())?;
    value.as_string().or_else(|| JSON::stringify(&value).ok().map(String::from))
}
