//! When each day begins, freezes and is over. This is the only place that knows.

use serde::{Deserialize, Serialize};

use crate::{Day, Timestamp};

/// How long after its day a game that was begun can still be finished.
pub const GRACE_MINUTES: i32 = 10;
/// How long before its day a puzzle can no longer change.
const FREEZE_MINUTES: i32 = 10;

/// The days of one time zone. Each pair is a day, and how many minutes before 00:00 UTC it and the following days begin.
/// The pairs are in date order, and the first also holds for all earlier days.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar(pub Vec<(Day, i32)>);

/// Which days are in play at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LiveDays {
    pub today: Day,
    /// The latest day that nobody can still be playing, so that its answer may be shown.
    pub newest_over: Day,
    /// The latest day whose item and price may no longer change.
    pub newest_frozen: Day,
}

impl LiveDays {
    pub fn is_over(self, day: Day) -> bool {
        day <= self.newest_over
    }

    pub fn is_frozen(self, day: Day) -> bool {
        day <= self.newest_frozen
    }
}

impl Calendar {
    pub const UTC: Self = Self(Vec::new());

    pub fn start(&self, day: Day) -> Timestamp {
        let shift = self.0.get(self.0.partition_point(|&(first, _)| first <= day).saturating_sub(1));
        day.start().plus_minutes(-shift.map_or(0, |&(_, minutes)| minutes))
    }

    pub fn day_at(&self, time: Timestamp) -> Day {
        let in_utc = time.day();
        [in_utc.plus(1), in_utc].into_iter().find(|&day| self.start(day) <= time).unwrap_or(in_utc.plus(-1))
    }

    /// The first instant at which a game begun on `day` can no longer be played.
    pub fn closes_at(&self, day: Day) -> Timestamp {
        self.start(day.plus(1)).plus_minutes(GRACE_MINUTES)
    }

    pub fn next_rollover(&self, now: Timestamp) -> Timestamp {
        self.start(self.day_at(now).plus(1))
    }

    pub fn live_days(&self, now: Timestamp) -> LiveDays {
        LiveDays {
            today: self.day_at(now),
            newest_over: self.day_at(now.plus_minutes(-GRACE_MINUTES)).plus(-1),
            newest_frozen: self.day_at(now.plus_minutes(FREEZE_MINUTES)),
        }
    }
}

/// Shorthand for [`Calendar::UTC`].
impl Day {
    pub fn closes_at(self) -> Timestamp {
        Calendar::UTC.closes_at(self)
    }

    pub fn is_over(self, now: Timestamp) -> bool {
        Calendar::UTC.live_days(now).is_over(self)
    }

    pub fn is_frozen(self, now: Timestamp) -> bool {
        Calendar::UTC.live_days(now).is_frozen(self)
    }
}

/// Shorthand for [`Calendar::UTC`].
impl Timestamp {
    pub fn next_rollover(self) -> Timestamp {
        Calendar::UTC.next_rollover(self)
    }

    pub fn newest_over_day(self) -> Day {
        Calendar::UTC.live_days(self).newest_over
    }

    pub fn newest_frozen_day(self) -> Day {
        Calendar::UTC.live_days(self).newest_frozen
    }
}
