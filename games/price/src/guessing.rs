//! Price Check, daily, in Unlimited, and as an editor's preview.

use std::rc::Rc;

use platform::{Call, Error, Line, Result, line, memory::Refresh, reply, site, words};
use play::{Finish, GuessingGame, Stats, results, token::Audience};
use protocol::{Extras, FirstGuesses};
use rules::{
    Cents, Currency, Day, DecimalMark, Feedback, PriceError, Round, Timestamp, WinningRange, share_rows, winning_range,
};
use serde::Serialize;
use serde_json::json;
use worker::Response;

use crate::{
    GAME,
    bank::{self, BankState, Detail, Image, PricePuzzle},
};

pub struct Price<'a> {
    call: &'a Call,
    mode: Mode,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Daily,
    Unlimited,
    Preview,
}

impl<'a> Price<'a> {
    pub fn daily(call: &'a Call) -> Self {
        Self { call, mode: Mode::Daily }
    }

    pub fn unlimited(call: &'a Call) -> Self {
        Self { call, mode: Mode::Unlimited }
    }

    /// It deals any day, so the caller must have been let in.
    pub fn preview(call: &'a Call) -> Self {
        Self { call, mode: Mode::Preview }
    }

    async fn playable(&self, date: Day, refresh: Refresh) -> Result<Rc<PricePuzzle>> {
        if self.mode == Mode::Preview {
            let row = Box::pin(bank::load(&self.call.app, date, date)).await?.pop().ok_or(Error::NoPuzzle)?;
            return Ok(Rc::new(row.to_puzzle("/api/admin/media")?));
        }
        let puzzle = bank::puzzle(self.call, date, refresh).await?;
        if self.mode == Mode::Daily {
            return Ok(puzzle);
        }
        // An item can be scheduled again until its last day is over, so only a copy from after that says that it is.
        let over_at = site().calendar.closes_at(self.if_over(puzzle)?.detail.reveal_date);
        self.if_over(Box::pin(bank::puzzle(self.call, date, Refresh::Since(over_at))).await?)
    }

    fn if_over(&self, puzzle: Rc<PricePuzzle>) -> Result<Rc<PricePuzzle>> {
        self.call.app.days.is_over(puzzle.detail.reveal_date).then_some(puzzle).ok_or(Error::NoPuzzle)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Ending {
    answer: Answer,
    winning_range: WinningRange,
    share: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

#[derive(Serialize)]
struct Revealed<'a> {
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    clues: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    images: &'a [Image],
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
        let mode = match self.mode {
            Mode::Daily => "daily",
            Mode::Unlimited => "unlimited",
            Mode::Preview => "preview",
        };
        Audience { game: GAME.id, mode, rules_version: "classic-v1" }
    }

    async fn puzzle(&self, date: Day) -> Result<Rc<PricePuzzle>> {
        self.playable(date, if self.mode == Mode::Daily { Refresh::Behind } else { Refresh::First }).await
    }

    async fn puzzle_since(&self, date: Day, time: Timestamp) -> Result<Rc<PricePuzzle>> {
        self.playable(date, Refresh::Since(time)).await
    }

    async fn count(&self, finish: Finish) -> Option<Stats> {
        if self.mode == Mode::Daily { results::count_at_once(&self.call.app, GAME.id, finish).await } else { None }
    }

    fn read_guess(puzzle: &PricePuzzle, typed: String) -> Result<Cents> {
        let mark = if site().has_decimal_comma { DecimalMark::Comma } else { DecimalMark::Point };
        let decimals = puzzle.detail.currency.decimals();
        Cents::parse_typed(&typed, mark, decimals).map_err(|error| Error::InvalidGuess(refusal(error, decimals)))
    }

    fn show(feedback: &Feedback) -> impl Serialize {
        feedback
    }

    fn revealed(puzzle: &PricePuzzle, round: &Round<Cents>) -> impl Serialize {
        let earned = if round.answer().is_some() { usize::MAX } else { round.guesses().len() };
        let Extras { clues, photos, .. } = &puzzle.detail.extras;
        Revealed { clues: clues.get(..earned).unwrap_or(clues), images: photos.get(..earned).unwrap_or(photos) }
    }

    fn first_miss(puzzle: &PricePuzzle, round: &Round<Cents>) -> Option<i32> {
        round.guesses().first().map(|guess| FirstGuesses::miss(*guess, puzzle.secret))
    }

    fn ending(&self, puzzle: &PricePuzzle, round: &Round<Cents>) -> impl Serialize {
        let is_daily = self.mode != Mode::Unlimited;
        let (heading, path) = match is_daily {
            true => (line("share.daily").with("number", puzzle.number).with("date", puzzle.date), "/"),
            false => (line("price.share_unlimited"), "/unlimited"),
        };
        let heading = heading.with("game", GAME.line("name").to_string());
        let gap = if is_daily { '\n' } else { ' ' };
        Ending {
            answer: Answer { price_cents: puzzle.secret, currency: puzzle.detail.currency },
            winning_range: winning_range(puzzle.secret),
            share: format!("{heading}{gap}{}\n{}{}{path}", round.score(), share_rows(round), self.call.origin()),
            note: puzzle.detail.extras.note.clone(),
            link: puzzle.detail.extras.link.clone(),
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
