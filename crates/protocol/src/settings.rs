//! `site/site.toml`. `docs/site.md` explains each key.

use std::collections::BTreeMap;

use rules::{Currency, Day};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// 2023-09-20, which keeps the numbers of a `games.json`.
const FIRST_PUZZLE_DATE: Day = Day::from_epoch_days(19_620);
const MAX_NAME_CHARS: usize = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub name: Option<String>,
    pub title: Option<String>,
    /// The site's origin. It is empty until the first deploy.
    pub url: String,
    /// `None` is every game.
    pub games: Option<Vec<String>>,
    pub language: String,
    pub time_zone: String,
    pub currency: Option<Currency>,
    pub first_puzzle_date: Day,
    pub embed: Vec<String>,
    pub colours: Colours,
    pub links: Vec<Link>,
    pub cloudflare: Cloudflare,
    /// Every other key, each of which must be a game's id. That game checks what it holds.
    #[serde(flatten)]
    pub of_games: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Colours {
    pub brand: Option<String>,
    pub accent: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub text: String,
    pub url: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cloudflare {
    pub worker: String,
    pub database: String,
    pub bucket: String,
}

impl Default for Cloudflare {
    fn default() -> Self {
        Self { worker: "rollover".into(), database: "rollover".into(), bucket: "rollover-photos".into() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            title: None,
            url: String::new(),
            games: None,
            language: "en".into(),
            time_zone: "UTC".into(),
            currency: None,
            first_puzzle_date: FIRST_PUZZLE_DATE,
            embed: Vec::new(),
            colours: Colours::default(),
            links: Vec::new(),
            cloudflare: Cloudflare::default(),
            of_games: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// Reads the file's table. A refusal begins with the key at fault.
    pub fn from_table(table: &Value) -> Result<Self, String> {
        let mut settings: Self = serde_path_to_error::deserialize(table).map_err(|error| error.to_string())?;
        for origin in settings.embed.iter_mut().chain([&mut settings.url]) {
            *origin = origin.trim_end_matches('/').to_lowercase();
        }
        settings.check().map(|()| settings)
    }

    fn check(&self) -> Result<(), String> {
        let Self { name, title, url, embed, colours, links, cloudflare, .. } = self;
        let Cloudflare { worker, database, bucket } = cloudflare;
        let short = format!("one line of up to {MAX_NAME_CHARS} characters");
        let origin = "an address with no path, like https://example.com";
        expect("name", name, is_name, &short)?;
        expect("title", title, is_name, &short)?;
        expect("url", [url], |url| url.is_empty() || is_origin(url), origin)?;
        expect("embed", embed, |url| is_origin(&url.replacen("://*.", "://", 1)), origin)?;
        expect("colours", colours.brand.iter().chain(&colours.accent), is_colour, "a colour like #3b1f5c")?;
        expect("links", links.iter().map(|link| &link.text), is_name, &short)?;
        expect("links", links.iter().map(|link| &link.url), is_link, "an address that begins https://, mailto: or /")?;
        expect("cloudflare", [worker, database, bucket], is_slug, "3 to 63 small letters, digits and dashes")
    }
}

fn expect<'a>(
    key: &str,
    values: impl IntoIterator<Item = &'a String>,
    holds: impl Fn(&str) -> bool,
    expected: &str,
) -> Result<(), String> {
    values
        .into_iter()
        .find(|value| !holds(value))
        .map_or(Ok(()), |bad| Err(format!("{key}: {bad:?} should be {expected}")))
}

fn is_name(text: &str) -> bool {
    !text.trim().is_empty() && text.chars().count() <= MAX_NAME_CHARS && !text.contains(char::is_control)
}

/// These go into a header, so nothing but a host and a port may follow the scheme.
fn is_origin(text: &str) -> bool {
    let host = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
    !host.is_empty() && host.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | ':'))
}

fn is_colour(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|hex| matches!(hex.len(), 3 | 6) && hex.chars().all(|c| c.is_ascii_hexdigit()))
}

fn is_link(text: &str) -> bool {
    ["https://", "http://", "mailto:", "/"].iter().any(|start| text.starts_with(start))
        && !text.contains(char::is_control)
}

fn is_slug(text: &str) -> bool {
    (3..=63).contains(&text.len()) && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
}
