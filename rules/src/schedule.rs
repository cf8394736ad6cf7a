//! When a day's puzzle freezes, closes and is over, and what number it has.

use std::{fmt, num::NonZeroU32};

use serde::{Deserialize, Serialize};

use crate::{Day, Timestamp};

const GRACE_MINUTES: i32 = 10;
const FREEZE_MINUTES: i32 = 10;

impl Day {
    /// The first instant at which a game begun on this day can no longer be played.
    pub fn closes_at(self) -> Timestamp {
        self.plus(1).start().plus_minutes(GRACE_MINUTES)
    }

    /// Whether nobody can still be playing this day's puzzle, so that its answer may be shown.
    pub fn is_over(self, now: Timestamp) -> bool {
        self <= now.newest_over_day()
    }

    /// Whether this day's item and price may no longer change: from 23:50 UTC the day before.
    pub fn is_frozen(self, now: Timestamp) -> bool {
        self <= now.newest_frozen_day()
    }
}

impl Timestamp {
    pub fn next_rollover(self) -> Timestamp {
        self.day().plus(1).start()
    }

    /// The latest day that [is over](Day::is_over).
    pub fn newest_over_day(self) -> Day {
        self.plus_minutes(-GRACE_MINUTES).day().plus(-1)
    }

    /// The latest day that [is frozen](Day::is_frozen).
    pub fn newest_frozen_day(self) -> Day {
        self.plus_minutes(FREEZE_MINUTES).day()
    }
}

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

/// One puzzle a UTC day, numbered from a first day.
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
