//! The bodies that players send and get.

use std::borrow::Cow;

use platform::{Error, Result};
use rules::{Day, Status, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::Stats;

/// Reads a JSON object. serde alone would also take an array of the fields.
pub fn parse_body<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T> {
    let text = str::from_utf8(body).ok().filter(|text| text.trim_start().starts_with('{'));
    text.and_then(|text| serde_json::from_str(text).ok()).ok_or_else(wrong_body)
}

pub fn wrong_body() -> Error {
    Error::BadRequest("The request is not the JSON object that this address takes.".into())
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct StartBody {
    pub game_date: Option<Day>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TokenBody<'a> {
    #[serde(borrow)]
    pub token: Cow<'a, str>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GuessBody<'a, Typed> {
    #[serde(borrow)]
    pub token: Option<Cow<'a, str>>,
    /// In place of a token, this starts a game of that day.
    pub game_date: Option<Day>,
    pub guess: Typed,
    /// Whether to count the game, should this guess end it.
    #[serde(default)]
    pub report: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Today<'a> {
    pub puzzle: &'a RawValue,
    pub now: Timestamp,
    pub next_rollover_at: Timestamp,
}

/// A game as its player sees it. Only its `ending` can hold the answer.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View<'a, Feedback, Revealed, Ending> {
    pub token: String,
    pub puzzle: &'a RawValue,
    pub status: Status,
    pub revision: usize,
    pub remaining_guesses: usize,
    pub expires_at: Timestamp,
    pub guesses: &'a [Feedback],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Stats>,
    #[serde(flatten)]
    pub revealed: Revealed,
    #[serde(flatten)]
    pub ending: Option<Ending>,
}
