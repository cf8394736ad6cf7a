//! How near each figure of a guess is.

use std::cmp::Ordering;

use rules::{Direction, Secret};
use serde::Serialize;

use crate::{Field, Hint, Recipe};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Band {
    Exact,
    Close,
    Far,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Mark {
    pub guess: u8,
    pub band: Band,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Feedback {
    pub dose: Mark,
    pub r#yield: Mark,
    pub time: Mark,
    /// `None` for the winning guess.
    pub hint: Option<Hint>,
}

impl Feedback {
    pub fn bands(&self) -> [Band; 3] {
        [self.dose.band, self.r#yield.band, self.time.band]
    }
}

impl Secret for Recipe {
    type Guess = Recipe;
    type Feedback = Feedback;

    fn judge(&self, guess: Recipe) -> Feedback {
        Feedback {
            dose: mark(Field::Dose, guess.dose, self.dose),
            r#yield: mark(Field::Yield, guess.r#yield, self.r#yield),
            time: mark(Field::Time, guess.time, self.time),
            hint: (guess != *self).then(|| Hint::after(guess, *self)),
        }
    }

    fn wins(feedback: &Feedback) -> bool {
        feedback.bands() == [Band::Exact; 3]
    }
}

fn mark(field: Field, guess: u8, answer: u8) -> Mark {
    let miss = if guess.abs_diff(answer) <= field.tolerance() { Band::Close } else { Band::Far };
    let (band, direction) = match answer.cmp(&guess) {
        Ordering::Equal => (Band::Exact, Direction::None),
        Ordering::Greater => (miss, Direction::Higher),
        Ordering::Less => (miss, Direction::Lower),
    };
    Mark { guess, band, direction }
}
