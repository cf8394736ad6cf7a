//! What a miss tastes like: how its ratio of yield to dose compares with the recipe's.

use std::cmp::Ordering::{Equal, Greater, Less};

use serde::Serialize;

use crate::Recipe;

/// A gap between two ratios is one step wider for each of these, in hundredths, that it exceeds.
const STEPS: [i32; 3] = [5, 20, 50];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    /// From -3 to 3, and positive when the recipe's ratio is higher than the guess's.
    pub ratio: i8,
    /// A line of the wording.
    pub taste: &'static str,
}

impl Hint {
    pub(crate) fn after(guess: Recipe, answer: Recipe) -> Self {
        let ratio = ratio_steps(guess, answer);
        let taste = match ratio {
            3.. => "syrup",
            2 => "strong",
            1 => "bit_strong",
            0 => with_the_ratio_right(guess, answer),
            -1 => "bit_thin",
            -2 => "thin",
            ..=-3 => "dishwater",
        };
        Self { ratio, taste }
    }
}

/// Cross-multiplied, so that a gap of exactly one step's width is never rounded across it.
fn ratio_steps(guess: Recipe, answer: Recipe) -> i8 {
    let product = |a: u8, b: u8| i32::from(a) * i32::from(b);
    let gap = product(answer.r#yield, guess.dose) - product(guess.r#yield, answer.dose);
    let steps = STEPS.iter().filter(|&step| gap.abs() * 100 > step * product(answer.dose, guess.dose)).count();
    steps as i8 * gap.signum() as i8
}

fn with_the_ratio_right(guess: Recipe, answer: Recipe) -> &'static str {
    match (answer.time.cmp(&guess.time), answer.dose.cmp(&guess.dose)) {
        (Greater, _) => "sour",
        (Less, _) => "bitter",
        (Equal, Greater) => "small",
        (Equal, Less) => "large",
        (Equal, Equal) => "nearly",
    }
}
