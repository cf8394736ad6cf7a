//! Which number each day's puzzle has.

use std::{fmt, num::NonZeroU32};

use serde::{Deserialize, Serialize};

use crate::Day;

/// A puzzle's place in its game's schedule, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleNumber(NonZeroU32);

impl PuzzleNumber {
    pub fn new(number: u32) -> Option<Self> {
        NonZeroU32::new(number).map(Self)
    }

    pub const fn get(self) -> u32 {
        self.0.get()
    }
}

impl fmt::Display for PuzzleNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One puzzle a day, numbered from a first day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    first: Day,
}

impl Schedule {
    pub const fn starting(first: Day) -> Self {
        Self { first }
    }

    pub const fn first_day(self) -> Day {
        self.first
    }

    /// `None` before the first day.
    pub fn number_of(self, day: Day) -> Option<PuzzleNumber> {
        PuzzleNumber::new(u32::try_from(day.days_since(self.first) + 1).ok()?)
    }

    /// `None` past the year 9999.
    pub fn day_of(self, number: PuzzleNumber) -> Option<Day> {
        let day = self.first.plus(i32::try_from(number.get() - 1).ok()?);
        (self.number_of(day) == Some(number)).then_some(day)
    }
}
