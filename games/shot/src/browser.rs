//! What the page calls. It only converts; `games/shot/web/engine.js` is the other half.

use rules::Day;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{
    Ending, Flow, LONGEST_MS, Order, Pour, SETTLE_MS, SHORTEST_MS, Seed, Set, Shot, Stop, TIME_WINDOW, Tenths,
};

#[derive(Serialize)]
struct View<'a> {
    orders: &'a [Order],
    shots: &'a [Shot],
    total: u32,
    ending: Option<Ending>,
}

/// A set as JSON. A daily set's `seed` is its day, counted from 1970. Each pour is its hold, then its stop.
#[wasm_bindgen]
pub fn play(daily: bool, seed: i32, pours: &[u32]) -> String {
    let seed = if daily { Seed::Daily(Day::from_epoch_days(seed)) } else { Seed::Free(seed as u32) };
    let pours = pours.as_chunks().0.iter().map(|&[held_ms, stop]| {
        let stop = match stop {
            0 => Stop::LetGo,
            1 => Stop::SlidOff,
            _ => Stop::Interrupted,
        };
        Pour { held_ms, stop }
    });
    let set = Set::play(seed, pours);
    let view = View { orders: &set.orders, shots: &set.shots, total: set.total(), ending: set.ending() };
    serde_json::to_string(&view).unwrap_or_default()
}

/// `[milligrams, milligrams a second, the scale's weight, the scale's time, on time]`, `elapsed` into a pour.
#[wasm_bindgen]
pub fn reading(flow: u16, held: u32, elapsed: u32) -> Vec<u32> {
    let (weight, time) = (Flow(flow).weight(held, elapsed), Tenths::nearest(held.min(elapsed)));
    vec![weight, Flow(flow).rate(held, elapsed), Tenths::nearest(weight).0, time.0, TIME_WINDOW.contains(&time).into()]
}

/// `[shortest hold, longest hold, how long the drips last]`.
#[wasm_bindgen]
pub fn timings() -> Vec<u32> {
    vec![SHORTEST_MS, LONGEST_MS, SETTLE_MS]
}
