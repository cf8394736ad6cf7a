//! A recipe, and which ones may be guessed.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Grams of coffee in, grams of espresso out, and seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub dose: u8,
    pub r#yield: u8,
    pub time: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Dose,
    Yield,
    Time,
}

/// This field is not a whole number in its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuessError(pub Field);

impl Recipe {
    /// Reads a guess from JSON's numbers. NaN stands for a field that is missing or is no number.
    pub fn guess(dose: f64, r#yield: f64, time: f64) -> Result<Self, GuessError> {
        Ok(Self { dose: Field::Dose.read(dose)?, r#yield: Field::Yield.read(r#yield)?, time: Field::Time.read(time)? })
    }
}

impl Field {
    pub const fn guesses(self) -> RangeInclusive<u8> {
        match self {
            Self::Dose => 10..=30,
            Self::Yield => 15..=90,
            Self::Time => 10..=60,
        }
    }

    /// The furthest that a guess can be and still be close.
    pub const fn tolerance(self) -> u8 {
        match self {
            Self::Dose => 1,
            Self::Yield | Self::Time => 3,
        }
    }

    fn read(self, number: f64) -> Result<u8, GuessError> {
        self.guesses().find(|&whole| f64::from(whole) == number).ok_or(GuessError(self))
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Dose => "dose",
            Self::Yield => "yield",
            Self::Time => "time",
        }
    }
}
