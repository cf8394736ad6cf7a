//! What a shot tastes like, and what to do about it. Each name here is a line of the wording.
//!
//! When to let go is the player's one choice, so no advice speaks of anything else, and a player who never let go is
//! not told that they did.

use serde::Serialize;

use crate::{Grade, LONGEST_MS, Order, Pour, Stop, TIME_WINDOW, Tenths};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Note {
    pub taste: &'static str,
    pub advice: &'static str,
    /// The weight when the pour stopped.
    pub at: Tenths,
    /// What ran after that.
    pub drips: Tenths,
    /// The weight at which to let go.
    pub mark: Tenths,
}

pub fn note(order: &Order, Pour { held_ms, stop }: Pour, grade: Grade) -> Note {
    let (weight, time) = order.weigh(held_ms);
    let over = weight > order.target;
    let taste = match (grade, over) {
        (Grade::Perfect, _) => "perfect",
        (Grade::Good, false) => "short",
        (Grade::Good, true) => "long",
        (_, false) if weight < Tenths(10) => "drop",
        (_, false) if time < *TIME_WINDOW.start() => "sour",
        (_, false) => "sharp",
        (_, true) if time > *TIME_WINDOW.end() => "bitter",
        (_, true) => "watery",
    };
    let advice = match (stop, grade, over) {
        _ if held_ms == LONGEST_MS => "stopped",
        (Stop::SlidOff, ..) => "slid_off",
        (Stop::Interrupted, ..) => "interrupted",
        (Stop::LetGo, Grade::Perfect, _) => "perfect",
        (Stop::LetGo, _, true) => "sooner",
        (Stop::LetGo, _, false) => "longer",
    };
    let at = Tenths::nearest(order.flow.weight(held_ms, held_ms));
    let coast = Tenths::nearest(order.flow.settled(LONGEST_MS) - order.flow.weight(LONGEST_MS, LONGEST_MS));
    Note { taste, advice, at, drips: at.distance(weight), mark: order.target.distance(coast) }
}
