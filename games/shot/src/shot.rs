//! One pour, weighed and scored.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::{Note, Order, Tenths, tasting};

/// A shorter hold is a tap, and pours nothing.
pub const SHORTEST_MS: u32 = 300;
/// The machine stops by itself here.
pub const LONGEST_MS: u32 = 60_000;
pub const TIME_WINDOW: RangeInclusive<Tenths> = Tenths(250)..=Tenths(300);

/// Less than the smallest coast, so that letting go as the scale reaches the target is never perfect.
const PERFECT: u32 = 3;
const GOOD: u32 = 10;
const DRINKABLE: u32 = 30;
/// Ten grams off, or ten seconds outside the window, earns nothing.
const HOPELESS: u32 = 100;
const WEIGHT_POINTS: u32 = 60;
const GOOD_WEIGHT_POINTS: u32 = 46;
const TIME_POINTS: u32 = 40;
pub(crate) const FULL_POINTS: u32 = WEIGHT_POINTS + TIME_POINTS;

/// What ended a pour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    LetGo,
    SlidOff,
    /// The page was hidden, closed or reloaded, or lost the keyboard or the finger.
    Interrupted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pour {
    pub held_ms: u32,
    pub stop: Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Perfect,
    Good,
    Drinkable,
    Sink,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Shot {
    pub weight: Tenths,
    pub time: Tenths,
    pub grade: Grade,
    pub points: u32,
    pub note: Note,
}

impl Order {
    pub fn pull(&self, pour: Pour) -> Shot {
        let pour = Pour { held_ms: pour.held_ms.min(LONGEST_MS), ..pour };
        let (weight, time) = self.weigh(pour.held_ms);
        let grade = match weight.distance(self.target).0 {
            ..=PERFECT => Grade::Perfect,
            off if off <= GOOD => Grade::Good,
            off if off <= DRINKABLE => Grade::Drinkable,
            _ => Grade::Sink,
        };
        Shot { weight, time, grade, points: self.points(pour.held_ms), note: tasting::note(self, pour, grade) }
    }

    /// Out of 100.
    pub fn points(&self, held_ms: u32) -> u32 {
        let (weight, time) = self.weigh(held_ms);
        let for_weight = match weight.distance(self.target).0 {
            off @ ..=GOOD => slope(off, PERFECT..=GOOD, WEIGHT_POINTS, GOOD_WEIGHT_POINTS),
            off => slope(off, GOOD..=HOPELESS, GOOD_WEIGHT_POINTS, 0),
        };
        let outside = time.distance(time.clamp(*TIME_WINDOW.start(), *TIME_WINDOW.end()));
        for_weight + slope(outside.0, 0..=HOPELESS, TIME_POINTS, 0)
    }

    pub(crate) fn weigh(&self, held_ms: u32) -> (Tenths, Tenths) {
        (Tenths::nearest(self.flow.settled(held_ms)), Tenths::nearest(held_ms))
    }
}

/// Falls in a straight line from `high` to `low` as `miss` crosses `span`, rounding down.
fn slope(miss: u32, span: RangeInclusive<u32>, high: u32, low: u32) -> u32 {
    let (start, end) = span.into_inner();
    low + (high - low) * (end - miss.clamp(start, end)) / (end - start)
}
