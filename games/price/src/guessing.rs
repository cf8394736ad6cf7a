//! Price Check, daily and Unlimited.

use std::rc::Rc;

use platform::{Call, Error, Line, Result, line, memory::Refresh, reply, site, words};
use play::{Finish, GuessingGame, Stats, results, token::Audience};
use rules::{
    Cents, Currency, Day, DecimalMark, Feedback, PriceError, Round, Timestamp, WinningRange, share_rows, winning_range,
};
use serde::Serialize;
use serde_json::json;
use worker::Response;

use crate::{
    GAME,
    bank::{self, BankState, Detail, PricePuzzle},
};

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
        let over_at = site().calendar.closes_at(self.revealed(puzzle)?.detail.reveal_date);
        self.revealed(Box::pin(bank::puzzle(self.call, date, Refresh::Since(over_at))).await?)
    }

    fn revealed(&self, puzzle: Rc<PricePuzzle>) -> Result<Rc<PricePuzzle>> {
        self.call.app.days.is_over(puzzle.detail.reveal_date).then_some(puzzle).ok_or(Error::NoPuzzle)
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

impl GuessingGame for Price<'_> {
    type Secret = Cents;
    type Detail = Detail;
    type Typed = String;

    fn audience(&self) -> Audience {
        Audience { game: GAME.id, mode: if self.daily { "daily" } else { "unlimited" }, rules_version: "classic-v1" }
    }

    async fn puzzle(&self, date: Day) -> Result<Rc<PricePuzzle>> {
        self.playable(date, if self.daily { Refresh::Behind } else { Refresh::First }).await
    }

    async fn puzzle_since(&self, date: Day, time: Timestamp) -> Result<Rc<PricePuzzle>> {
        self.playable(date, Refresh::Since(time)).await
    }

    async fn count(&self, finish: Finish) -> Option<Stats> {
        if self.daily { results::count_at_once(&self.call.app, GAME.id, finish).await } else { None }
    }

    fn read_guess(puzzle: &PricePuzzle, typed: String) -> Result<Cents> {
        let mark = if site().has_decimal_comma { DecimalMark::Comma } else { DecimalMark::Point };
        let decimals = puzzle.detail.currency.decimals();
        Cents::parse_typed(&typed, mark, decimals).map_err(|error| Error::InvalidGuess(refusal(error, decimals)))
    }

    fn show(feedback: &Feedback) -> impl Serialize {
        feedback
    }

    fn ending(&self, puzzle: &PricePuzzle, round: &Round<Cents>) -> impl Serialize {
        let (heading, path) = match self.daily {
            true => (line("share.daily").with("number", puzzle.number).with("date", puzzle.date), "/"),
            false => (line("price.share_unlimited"), "/unlimited"),
        };
        let heading = heading.with("game", GAME.line("name").to_string());
        let gap = if self.daily { '\n' } else { ' ' };
        Ending {
            answer: Answer { price_cents: puzzle.secret, currency: puzzle.detail.currency },
            winning_range: winning_range(puzzle.secret),
            share: format!("{heading}{gap}{}\n{}{}{path}", round.score(), share_rows(round), self.call.origin()),
        }
    }
}

/// Says why a guess is no price, with examples as the site writes numbers.
fn refusal(error: PriceError, decimals: u8) -> Line {
    let amount = |cents| words::number(cents, decimals);
    match error {
        PriceError::Empty => line("price.refused.empty").with("small", amount(499)),
        PriceError::Unreadable => {
            line("price.refused.unreadable").with("small", amount(499)).with("large", words::number(1299, 0))
        }
        PriceError::Ambiguous => line("price.refused.ambiguous").with("small", amount(129)).with("decimals", decimals),
        PriceError::TooPrecise => line("price.refused.too_precise").with("decimals", decimals),
        PriceError::TooSmall => line("price.refused.too_small").with("price", amount(Cents::MIN.get())),
        PriceError::TooLarge => line("price.refused.too_large").with("price", amount(Cents::MAX.get())),
    }
}

/// The past days that had no puzzle, and so end nobody's streak.
pub async fn closed_days(call: &Call) -> Result<Response> {
    let gaps = BankState::kept(call).await?.runs.playable().gaps_before(call.app.days.today);
    reply::json(&json!({ "ranges": gaps }))
}
