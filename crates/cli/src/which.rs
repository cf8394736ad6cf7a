//! A day, as the operator names it.

use std::str::FromStr;

use anyhow::{Context, Result};
use protocol::Status;
use rules::{Day, PuzzleNumber, Schedule};

#[derive(Clone, Copy)]
pub enum Which {
    Today,
    Date(Day),
    Number(PuzzleNumber),
}

impl FromStr for Which {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.trim_start_matches('#').parse().ok().and_then(PuzzleNumber::new).map(Self::Number);
        let today = text.eq_ignore_ascii_case("today").then_some(Self::Today);
        let date = text.parse().ok().map(Self::Date);
        number.or(today).or(date).ok_or("expected a date such as 2027-01-31, a puzzle number, or today")
    }
}

impl Which {
    pub fn date(self, status: &Status) -> Result<Day> {
        match self {
            Self::Today => Ok(status.days.today),
            Self::Date(date) => Ok(date),
            Self::Number(number) => Schedule::starting(status.first_puzzle_date)
                .day_of(number)
                .with_context(|| format!("There is no puzzle #{number}.")),
        }
    }
}
