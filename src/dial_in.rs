//! Daily Dial-In, whose recipe is a keyed hash of the date.
//!
//! Each draw is its own 32 bits of an HMAC, so past recipes say nothing of later ones. An isolate keeps the key rather
//! than the puzzles, and so can begin a new day while D1 is down.

use std::rc::Rc;

use dial_in::{Edition, Ending, Recipe, SCHEDULE};
use hmac::{Hmac, KeyInit, Mac};
use rules::{Day, PuzzleNumber, Round};
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::to_raw_value};
use sha2::Sha256;

use crate::{
    error::{Error, Result},
    platform::{
        App, Call,
        db::sql,
        shelf::{Refresh, Shelf},
    },
    play::{Finish, Game, Puzzle, Stats},
    results,
    token::Audience,
};

thread_local! {
    static KEY: Shelf<(), RecipeKey> = const { Shelf::new() };
}

pub struct DialIn<'a>(pub &'a Call);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Public {
    id: PuzzleNumber,
    game_date: Day,
}

impl Game for DialIn<'_> {
    type Secret = Recipe;
    type Detail = ();
    /// Any JSON, so that whatever is wrong with a guess, the refusal names a field.
    type Typed = Value;

    fn audience(&self) -> Audience {
        Audience { game: "dial-in", mode: "daily", rules_version: "v1" }
    }

    async fn puzzle(&self, date: Day) -> Result<Rc<Puzzle<Recipe>>> {
        // A day before the first has a recipe of its own, and is numbered as the first.
        let number = SCHEDULE.number_of(date.max(SCHEDULE.first_day()));
        let number = number.filter(|_| date <= self.0.app.now.day()).ok_or(Error::NoPuzzle)?;
        let load = async |app: &App| RecipeKey::load(app).await.map(Some);
        let key = Shelf::get(&KEY, self.0, (), Refresh::Behind, load).await?.ok_or(Error::NoPuzzle)?;
        Ok(Rc::new(Puzzle {
            number,
            date,
            bank_version: key.fingerprint.clone(),
            public: to_raw_value(&Public { id: number, game_date: date })?,
            secret: key.recipe(date),
            detail: (),
        }))
    }

    async fn count(&self, finish: Finish) -> Option<Stats> {
        results::count_at_once(&self.0.app, self.audience().game, finish).await
    }

    fn read_guess(typed: Value) -> Result<Recipe> {
        let number = |field| typed.get(field).and_then(Value::as_f64).unwrap_or(f64::NAN);
        Recipe::guess(number("dose"), number("yield"), number("time"))
            .map_err(|error| Error::InvalidGuess(error.to_string()))
    }

    fn ending(&self, puzzle: &Puzzle<Recipe>, round: &Round<Recipe>) -> impl Serialize {
        Ending::of(round, Edition::Daily(puzzle.number, puzzle.date), &self.0.origin())
    }
}

struct RecipeKey {
    mac: Hmac<Sha256>,
    /// Goes in tokens, so that a game begun against another database is never judged by this one's recipe.
    fingerprint: String,
}

impl RecipeKey {
    async fn load(app: &App) -> Result<Self> {
        #[derive(Deserialize)]
        struct Row {
            secret: String,
        }
        let Row { secret } = app.db()?.read(sql("SELECT secret FROM dial_in", ())?).await?.one()?;
        let mac = Hmac::new_from_slice(secret.as_bytes()).map_err(|error| Error::Unavailable(error.to_string()))?;
        let [word] = words(&mac, "fingerprint");
        Ok(Self { mac, fingerprint: format!("{word:08x}") })
    }

    fn recipe(&self, date: Day) -> Recipe {
        Recipe::from_draws(words(&self.mac, &format!("recipe:{date}")))
    }
}

/// The first big-endian words of a text's HMAC.
fn words<const N: usize>(mac: &Hmac<Sha256>, text: &str) -> [u32; N] {
    let hash = mac.clone().chain_update(text).finalize().into_bytes();
    let mut words = hash.as_chunks().0.iter().copied().map(u32::from_be_bytes);
    std::array::from_fn(|_| words.next().unwrap_or_default())
}
