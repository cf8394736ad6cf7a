//! What a shot tastes like, and what to do about it.
//!
//! When to let go is the player's one choice, so no advice speaks of anything else, and a player who never let go is
//! not told that they did.

use crate::{Grade, LONGEST_MS, Order, Pour, Stop, TIME_WINDOW, Tenths};

pub fn note(order: &Order, pour: Pour, grade: Grade) -> (&'static str, String) {
    let (weight, time) = order.weigh(pour.held_ms);
    let over = weight > order.target;
    let taste = match (grade, over) {
        (Grade::Perfect, _) => "Perfect. Sweet and balanced.",
        (Grade::Good, false) => "Good, and a shade short.",
        (Grade::Good, true) => "Good, and a shade long.",
        (_, false) if weight < Tenths(10) => "Barely a drop.",
        (_, false) if time < *TIME_WINDOW.start() => "Sour and unfinished.",
        (_, false) => "Strong and sharp.",
        (_, true) if time > *TIME_WINDOW.end() => "Bitter and washed out.",
        (_, true) => "A bit watery.",
    };
    (taste, advice(order, pour, grade, over))
}

fn advice(order: &Order, Pour { held_ms, stop }: Pour, grade: Grade, over: bool) -> String {
    if held_ms == LONGEST_MS {
        return "The machine stopped itself after a minute. Let go just before the scale reaches the target.".into();
    }
    let at = Tenths::nearest(order.flow.weight(held_ms, held_ms));
    let drips = at.distance(order.weigh(held_ms).0);
    let coast = Tenths::nearest(order.flow.settled(LONGEST_MS) - order.flow.weight(LONGEST_MS, LONGEST_MS));
    let mark = order.target.distance(coast);
    match (stop, grade, over) {
        (Stop::SlidOff, ..) => format!("You slid off the button at {at} g, which stops the pour."),
        (Stop::Interrupted, ..) => format!("The pour was interrupted at {at} g. It stops if you leave the page."),
        (Stop::LetGo, Grade::Perfect, _) => format!("You let go at {at} g, and the drips added the last {drips} g."),
        (Stop::LetGo, _, true) => {
            format!("You let go at {at} g, and the drips added {drips} g. Let go sooner: {mark} g was the moment.")
        }
        (Stop::LetGo, _, false) => format!("You let go at {at} g. Hold on longer: {mark} g was the moment."),
    }
}
