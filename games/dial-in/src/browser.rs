//! What practice calls in place of the server. It only converts; `games/dial-in/web/practice.js` is the other half.

use rules::{Day, PlayError, Round, Status};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Feedback, GuessError, Recipe, share_rows};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Judged<'a> {
    status: Status,
    remaining_guesses: usize,
    guesses: &'a [Feedback],
    answer: Option<&'a Recipe>,
    score: String,
    rows: String,
}

/// Plays `guesses`, three numbers each, at the practice recipe of `date`. Gives JSON, or throws the name of what it
/// refuses: a field, `date`, `repeated` or `finished`.
#[wasm_bindgen]
pub fn practise(date: &str, guesses: &[f64]) -> Result<String, String> {
    let mut round = Round::new(Recipe::practice(date.parse::<Day>().map_err(|_| "date")?));
    for &[dose, r#yield, time] in guesses.as_chunks().0 {
        let guess = Recipe::guess(dose, r#yield, time).map_err(|GuessError(field)| field.name())?;
        round.play(guess).map_err(|error| if error == PlayError::Repeated { "repeated" } else { "finished" })?;
    }
    let judged = Judged {
        status: round.status(),
        remaining_guesses: round.remaining(),
        guesses: round.feedback(),
        answer: round.answer(),
        score: round.score(),
        rows: share_rows(&round),
    };
    Ok(serde_json::to_string(&judged).unwrap_or_default())
}
