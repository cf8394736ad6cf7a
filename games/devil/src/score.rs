//! A cleared day, as text to paste and as the code in its link.

use std::{fmt, str::FromStr};

use rules::Day;

use crate::{MAX_TICKS, SCHEDULE, tuning::*};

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

    /// `Daily Devil #1`, or the date on a day before the first.
    pub fn title(&self) -> String {
        match SCHEDULE.number_of(self.day) {
            Some(number) => format!("Daily Devil #{number}"),
            None => format!("Daily Devil {}", self.day),
        }
    }

    /// `14 deaths · 42.3s`
    pub fn summary(&self) -> String {
        let deaths = self.total_deaths();
        format!("{deaths} {} · {}", if deaths == 1 { "death" } else { "deaths" }, clock(self.ticks))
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

    /// `site` is the site's origin.
    pub fn share_text(&self, site: &str) -> String {
        format!("{}\n{}\n{}\n{site}/devil/r/{self}", self.title(), self.summary(), self.squares())
    }
}

/// `42.3s` or `1:02.3`, cut to tenths.
pub fn clock(ticks: u32) -> String {
    let tenths = ticks / (TICKS_PER_SECOND / 10);
    match (tenths / 600, tenths / 10 % 60, tenths % 10) {
        (0, seconds, tenth) => format!("{seconds}.{tenth}s"),
        (minutes, seconds, tenth) => format!("{minutes}:{seconds:02}.{tenth}"),
    }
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
    fn share_text_has_the_number_the_totals_the_squares_and_the_link() {
        assert_eq!(
            score("2026-10-27.0-2-9-3.5087").share_text("https://example.com"),
            "Daily Devil #1\n14 deaths · 42.3s\n🟩🟨🟥🟧🚪\nhttps://example.com/devil/r/2026-10-27.0-2-9-3.5087"
        );
    }

    #[test]
    fn squares_change_at_one_three_and_six_deaths() {
        assert_eq!(score("2026-10-27.0-1-2-3.600").squares(), "🟩🟨🟨🟧🚪");
        assert_eq!(score("2026-10-27.5-6-65535-0.600").squares(), "🟧🟥🟥🟩🚪");
    }

    #[test]
    fn a_day_before_the_first_goes_by_its_date() {
        assert_eq!(score("2026-10-26.0-0-0-0.600").title(), "Daily Devil 2026-10-26");
    }

    #[test]
    fn one_death_is_singular() {
        assert_eq!(score("2026-10-27.0-1-0-0.600").summary(), "1 death · 5.0s");
    }

    #[test]
    fn time_is_cut_to_tenths() {
        assert_eq!([11, 7199, 7200, 7487].map(clock), ["0.0s", "59.9s", "1:00.0", "1:02.3"]);
    }

    #[test]
    fn other_spellings_are_refused() {
        for rest in ["", "0-0-0.600", "0-0-0-0-0.600", "0-0-0-00.600", "0-0-0-+1.600", "0-0-0-0.0", "0-0-0-0.24001"] {
            assert_eq!(format!("2026-10-27.{rest}").parse::<Score>(), Err(ScoreError), "{rest}");
        }
    }
}
