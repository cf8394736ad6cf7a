//! A cleared day, as its squares and as the code in its link.

use std::{fmt, str::FromStr};

use rules::Day;

use crate::{MAX_TICKS, tuning::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a result like 2026-10-27.0-2-9-3.612")]
pub struct ScoreError;

/// Written `2026-10-27.0-2-9-3.612`: the day, the deaths in each section and the ticks of the clearing life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub day: Day,
    pub deaths: [u16; SECTIONS],
    pub ticks: u32,
}

/// How much trouble a section gave.
#[derive(Clone, Copy)]
pub(crate) enum Heat {
    Green,
    Yellow,
    Orange,
    Red,
}

impl Heat {
    pub const fn of(deaths: u16) -> Self {
        match deaths {
            0 => Self::Green,
            1..=2 => Self::Yellow,
            3..=5 => Self::Orange,
            6.. => Self::Red,
        }
    }
}

impl Score {
    pub fn total_deaths(&self) -> u32 {
        self.deaths.iter().copied().map(u32::from).sum()
    }

    pub fn squares(&self) -> String {
        let square = |deaths| match Heat::of(deaths) {
            Heat::Green => "🟩",
            Heat::Yellow => "🟨",
            Heat::Orange => "🟧",
            Heat::Red => "🟥",
        };
        self.deaths.into_iter().map(square).chain(["🚪"]).collect()
    }
}

/// A time in tenths of a second, cut and not rounded.
pub const fn tenths(ticks: u32) -> u32 {
    ticks / (TICKS_PER_SECOND / 10)
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [a, b, c, d] = self.deaths;
        write!(f, "{}.{a}-{b}-{c}-{d}.{}", self.day, self.ticks)
    }
}

/// Accepts only what `Display` writes, so a result has one address.
impl FromStr for Score {
    type Err = ScoreError;

    fn from_str(text: &str) -> Result<Self, ScoreError> {
        let read = || {
            let (day, rest) = text.split_once('.')?;
            let (deaths, ticks) = rest.split_once('.')?;
            let deaths: Vec<u16> = deaths.split('-').map(|count| count.parse().ok()).collect::<Option<_>>()?;
            Some(Self { day: day.parse().ok()?, deaths: deaths.try_into().ok()?, ticks: ticks.parse().ok()? })
        };
        read().filter(|score| (1..=MAX_TICKS).contains(&score.ticks) && score.to_string() == text).ok_or(ScoreError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(text: &str) -> Score {
        text.parse().unwrap()
    }

    #[test]
    fn squares_change_at_one_three_and_six_deaths() {
        assert_eq!(score("2026-10-27.0-1-2-3.600").squares(), "🟩🟨🟨🟧🚪");
        assert_eq!(score("2026-10-27.5-6-65535-0.600").squares(), "🟧🟥🟥🟩🚪");
    }

    #[test]
    fn time_is_cut_to_tenths() {
        assert_eq!([11, 7199, 7200, 7487].map(tenths), [0, 599, 600, 623]);
    }

    #[test]
    fn other_spellings_are_refused() {
        for rest in ["", "0-0-0.600", "0-0-0-0-0.600", "0-0-0-00.600", "0-0-0-+1.600", "0-0-0-0.0", "0-0-0-0.24001"] {
            assert_eq!(format!("2026-10-27.{rest}").parse::<Score>(), Err(ScoreError), "{rest}");
        }
    }
}
