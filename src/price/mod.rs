//! Price Check, daily and Unlimited.

pub mod unlimited;

use std::rc::Rc;

use rules::{Cents, Currency, Day, Edition, PriceError, Round, Timestamp, WinningRange, share_text, winning_range};
use serde::Serialize;
use serde_json::json;
use worker::Response;

use crate::{
    bank::{self, Detail, PricePuzzle, Site},
    error::{Error, Result},
    platform::{Call, reply, shelf::Refresh},
    play::{Finish, Game, Stats},
    results,
    token::Audience,
};

/// The game's name in tokens and in the totals.
pub const GAME: &str = "price";

pub struct Price<'a> {
    call: &'a Call,
    daily: bool,
}

impl<'a> Price<'a> {
    pub fn daily(call: &'a Call) -> Self {
        Self { call, daily: true }
    }

    pub fn unlimited(call: &'a Call) -> Self {
        Self { call, daily: false }
    }

    async fn playable(&self, date: Day, refresh: Refresh) -> Result<Rc<PricePuzzle>> {
        let puzzle = bank::puzzle(self.call, date, refresh).await?;
        if self.daily {
            return Ok(puzzle);
        }
        // An item can be scheduled again until its last day is over, so only a copy from after that says that it is.
        let over_at = self.revealed(puzzle)?.detail.reveal_date.closes_at();
        self.revealed(Box::pin(bank::puzzle(self.call, date, Refresh::Since(over_at))).await?)
    }

    fn revealed(&self, puzzle: Rc<PricePuzzle>) -> Result<Rc<PricePuzzle>> {
        puzzle.detail.reveal_date.is_over(self.call.app.now).then_some(puzzle).ok_or(Error::NoPuzzle)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Ending {
    answer: Answer,
    winning_range: WinningRange,
    share: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    price_cents: Cents,
    currency: Currency,
}

impl Game for Price<'_> {
    type Secret = Cents;
    type Detail = Detail;
    type Typed = String;

    fn audience(&self) -> Audience {
        Audience { game: GAME, mode: if self.daily { "daily" } else { "unlimited" }, rules_version: "classic-v1" }
    }

    async fn puzzle(&self, date: Day) -> Result<Rc<PricePuzzle>> {
        self.playable(date, if self.daily { Refresh::Behind } else { Refresh::First }).await
    }

    async fn puzzle_since(&self, date: Day, time: Timestamp) -> Result<Rc<PricePuzzle>> {
        self.playable(date, Refresh::Since(time)).await
    }

    async fn count(&self, finish: Finish) -> Option<Stats> {
        if self.daily { results::count_at_once(&self.call.app, GAME, finish).await } else { None }
    }

    fn read_guess(typed: String) -> Result<Cents> {
        typed.parse().map_err(|error: PriceError| Error::InvalidGuess(error.to_string()))
    }

    fn ending(&self, puzzle: &PricePuzzle, round: &Round<Cents>) -> impl Serialize {
        let edition = if self.daily { Edition::Daily(puzzle.number, puzzle.date) } else { Edition::Unlimited };
        Ending {
            answer: Answer { price_cents: puzzle.secret, currency: puzzle.detail.currency },
            winning_range: winning_range(puzzle.secret),
            share: share_text(&self.call.app.settings.title, &self.call.origin(), edition, round),
        }
    }
}

/// The past days that had no puzzle, and so end nobody's streak.
pub async fn closed_days(call: &Call) -> Result<Response> {
    let gaps = Site::kept(call).await?.runs.playable().gaps_before(call.app.now.day());
    reply::json(&json!({ "ranges": gaps }))
}
