//! What practice calls in place of the server. It only converts; `games/dial-in/web/practice.js` is the other half.

use rules::{Round, Status};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Edition, Ending, Feedback, Recipe};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Judged<'a> {
    status: Status,
    remaining_guesses: usize,
    guesses: &'a [Feedback],
    ending: Option<Ending>,
}

/// Plays `guesses`, three numbers each, at the practice recipe of `date`. Gives JSON, or throws a sentence.
#[wasm_bindgen]
pub fn practise(date: &str, guesses: &[f64], site: &str) -> Result<String, String> {
    let date = date.parse().map_err(sentence)?;
    let mut round = Round::new(Recipe::practice(date));
    for &[dose, r#yield, time] in guesses.as_chunks().0 {
        round.play(Recipe::guess(dose, r#yield, time).map_err(sentence)?).map_err(sentence)?;
    }
    let judged = Judged {
        status: round.status(),
        remaining_guesses: round.remaining(),
        guesses: round.feedback(),
        ending: Ending::of(&round, Edition::Practice(date), site),
    };
    Ok(serde_json::to_string(&judged).unwrap_or_default())
}

fn sentence(error: impl ToString) -> String {
    error.to_string()
}
