//! How near a guess is to a price, in integers alone.

use serde::{Deserialize, Serialize};

use crate::{Cents, Secret};

const WIN_PERCENT: u64 = 5;
const CLOSE_PERCENT: u64 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Band {
    Win,
    Close,
    Far,
}

/// Where the answer lies, seen from the guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Higher,
    Lower,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Feedback {
    pub guess_cents: Cents,
    pub band: Band,
    pub direction: Direction,
}

pub fn judge(guess: Cents, price: Cents) -> Feedback {
    let within = |percent| guess.get().abs_diff(price.get()) * 100 <= price.get() * percent;
    let direction = if guess < price { Direction::Higher } else { Direction::Lower };
    let (band, direction) = if within(WIN_PERCENT) {
        (Band::Win, Direction::None)
    } else if within(CLOSE_PERCENT) {
        (Band::Close, direction)
    } else {
        (Band::Far, direction)
    };
    Feedback { guess_cents: guess, band, direction }
}

/// The lowest and the highest guess that win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WinningRange {
    pub min_cents: Cents,
    pub max_cents: Cents,
}

pub fn winning_range(price: Cents) -> WinningRange {
    let price = price.get();
    let slack = price * WIN_PERCENT / 100;
    WinningRange { min_cents: Cents::nearest(price - slack), max_cents: Cents::nearest(price + slack) }
}

impl Secret for Cents {
    type Guess = Cents;
    type Feedback = Feedback;

    fn judge(&self, guess: Cents) -> Feedback {
        judge(guess, *self)
    }

    fn wins(feedback: &Feedback) -> bool {
        feedback.band == Band::Win
    }
}
