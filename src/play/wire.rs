//! The bodies that players send and get.

use std::borrow::Cow;

use rules::{Day, Status, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::error::{Error, Result};

/// Reads a JSON object. serde alone would also take an array of the fields.
pub fn parse_body<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T> {
    let text = str::from_utf8(body).ok().filter(|text| text.trim_start().starts_with('{'));
    text.and_then(|text| serde_json::from_str(text).ok())
        .ok_or_else(|| Error::BadRequest("The request is not the JSON object that this address takes.".into()))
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
#[serde(deny_unknown_fields)]
pub struct GuessBody<'a, Typed> {
    #[serde(borrow)]
    pub token: Cow<'a, str>,
    pub guess: Typed,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Today<'a> {
    pub puzzle: &'a RawValue,
    pub now: Timestamp,
    pub next_rollover_at: Timestamp,
}

/// A game as its player sees it. It has no field that could hold the answer.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View<'a, Feedback> {
    pub token: String,
    pub puzzle: &'a RawValue,
    pub status: Status,
    pub revision: usize,
    pub remaining_guesses: usize,
    pub expires_at: Timestamp,
    pub guesses: &'a [Feedback],
}

impl<Feedback: Serialize> View<'_, Feedback> {
    pub fn playing(self) -> Result<String> {
        Ok(serde_json::to_string(&self)?)
    }

    pub fn finished(self, ending: impl Serialize) -> Result<String> {
        #[derive(Serialize)]
        struct Finished<V, E> {
            #[serde(flatten)]
            view: V,
            #[serde(flatten)]
            ending: E,
        }
        Ok(serde_json::to_string(&Finished { view: self, ending })?)
    }
}
