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
    #[serde(skip)]
    pub token: String,
    pub puzzle: &'a RawValue,
    pub status: Status,
    pub revision: usize,
    pub remaining_guesses: usize,
    pub expires_at: Timestamp,
    pub guesses: &'a [Feedback],
}

impl<Feedback: Serialize> View<'_, Feedback> {
    /// One object of the token, the other fields and then those of `ending`.
    ///
    /// The token is half of the text and never needs escaping, so it is copied in rather than serialised.
    pub fn to_json(&self, ending: Option<impl Serialize>) -> Result<Vec<u8>> {
        let mut json = Vec::with_capacity(2048);
        json.extend_from_slice(b"{\"token\":\"");
        json.extend_from_slice(self.token.as_bytes());
        json.extend_from_slice(b"\"}");
        add_fields(&mut json, self)?;
        ending.map_or(Ok(()), |ending| add_fields(&mut json, &ending))?;
        Ok(json)
    }
}

/// Joins the fields of `more` to the object in `json`, by turning their `}{` into a comma.
fn add_fields(json: &mut Vec<u8>, more: &impl Serialize) -> Result<()> {
    json.pop();
    let seam = json.len();
    serde_json::to_writer(&mut *json, more)?;
    if let Some(brace) = json.get_mut(seam) {
        *brace = b',';
    }
    Ok(())
}
