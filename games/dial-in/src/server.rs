//! Daily Dial-In, whose recipe is a keyed hash of the date.
//!
//! Each draw is its own 32 bits of an HMAC, so past recipes say nothing of later ones. An isolate keeps the key rather
//! than the puzzles, and so can begin a new day while D1 is down.

use std::rc::Rc;

use askama::Template;
use hmac::{Hmac, KeyInit, Mac};
use host::{Game, Page, render};
use platform::{
    App, Call, Error, Failure, Line, Result,
    db::sql,
    line,
    memory::{MemoryCache, Refresh},
};
use play::{Finish, GuessingGame, Puzzle, Stats, results, token::Audience};
use rules::{Day, PuzzleNumber, Round};
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::to_raw_value};
use sha2::Sha256;
use worker::Response;

use crate::{Feedback, Field, GuessError, Mark, Recipe, SCHEDULE, share_rows};

pub const GAME: Game = Game {
    route: |call, path| Box::pin(route(call, path)),
    moves: &[("/api/dial-in", |call, action, body| Box::pin(play::routes::play(call, DialIn(call), action, body)))],
    ..Game::new("dial-in", "/dial-in", "M5 19a9 9 0 1 1 14 0zM12 14l4-5", pages)
};

/// One page for both modes, so that one visit keeps both offline.
#[derive(Template)]
#[template(path = "dial-in.html")]
struct Bar {
    page: Page,
    /// Each with its unit, and where it starts.
    dials: [(Field, &'static str, u8); 3],
}

fn about(kind: &str, field: &Field) -> Line {
    GAME.line(&format!("{kind}.{}", field.name()))
}

fn pages() -> Result<Vec<(&'static str, String)>, Failure> {
    let page =
        Page { engine: Some(GAME.id), waits_for_engine: false, first_call: Some("/api/dial-in"), ..Page::of(&GAME) };
    let dials = [(Field::Dose, "g", 18), (Field::Yield, "g", 36), (Field::Time, "s", 28)];
    Ok(vec![(GAME.path, render(&Bar { page, dials })?)])
}

async fn route(call: &Call, path: &[&str]) -> Result<Option<Response>> {
    let ["api", "dial-in", rest @ ..] = path else { return Ok(None) };
    play::routes::daily(call, DialIn(call), rest).await.map(Some)
}

thread_local! {
    static KEY: MemoryCache<(), RecipeKey> = const { MemoryCache::new() };
}

struct DialIn<'a>(&'a Call);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Public {
    id: PuzzleNumber,
    game_date: Day,
}

impl GuessingGame for DialIn<'_> {
    type Secret = Recipe;
    type Detail = ();
    /// Any JSON, so that whatever is wrong with a guess, the refusal names a field.
    type Typed = Value;

    fn audience(&self) -> Audience {
        Audience { game: GAME.id, mode: "daily", rules_version: "v1" }
    }

    async fn puzzle(&self, date: Day) -> Result<Rc<Puzzle<Recipe>>> {
        // A day before the first has a recipe of its own, and is numbered as the first.
        let number = SCHEDULE.number_of(date.max(SCHEDULE.first_day()));
        let number = number.filter(|_| date <= self.0.app.days.today).ok_or(Error::NoPuzzle)?;
        let load = async |app: &App| RecipeKey::load(app).await.map(Some);
        let key = MemoryCache::get(&KEY, self.0, (), Refresh::Behind, load).await?.ok_or(Error::NoPuzzle)?;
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

    fn read_guess(_: &Puzzle<Recipe>, typed: Value) -> Result<Recipe> {
        let number = |field| typed.get(field).and_then(Value::as_f64).unwrap_or(f64::NAN);
        Recipe::guess(number("dose"), number("yield"), number("time")).map_err(|GuessError(field)| {
            let (refusal, range) = (line(format!("dial-in.refused.{}", field.name())), field.guesses());
            Error::InvalidGuess(refusal.with("min", range.start()).with("max", range.end()))
        })
    }

    fn show(&Feedback { dose, r#yield, time, hint }: &Feedback) -> impl Serialize {
        #[derive(Serialize)]
        struct Shown {
            dose: Mark,
            r#yield: Mark,
            time: Mark,
            hint: Option<Tasting>,
        }
        #[derive(Serialize)]
        struct Tasting {
            ratio: i8,
            text: String,
        }
        let hint = hint
            .map(|hint| Tasting { ratio: hint.ratio, text: line(format!("dial-in.taste.{}", hint.taste)).to_string() });
        Shown { dose, r#yield, time, hint }
    }

    fn ending(&self, puzzle: &Puzzle<Recipe>, round: &Round<Recipe>) -> impl Serialize {
        #[derive(Serialize)]
        struct Ending {
            answer: Recipe,
            share: String,
        }
        let heading = line("share.daily")
            .with("game", GAME.line("name").to_string())
            .with("number", puzzle.number)
            .with("date", puzzle.date);
        let share = format!("{heading}\n{}\n{}{}{}", round.score(), share_rows(round), self.0.origin(), GAME.path);
        Ending { answer: puzzle.secret, share }
    }
}

struct RecipeKey {
    mac: Hmac<Sha256>,
    /// Goes in tokens, so that a game begun against another database is never judged by this one's recipe.
    fingerprint: String,
}

impl RecipeKey {
    async fn load(app: &App) -> Result<Self, Failure> {
        #[derive(Deserialize)]
        struct Row {
            secret: String,
        }
        let Row { secret } = app.db()?.read(sql("SELECT secret FROM dial_in", ())?).await?.one()?;
        let mac = Hmac::new_from_slice(secret.as_bytes()).map_err(Failure::new)?;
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
