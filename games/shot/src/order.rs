//! What a round asks for.
//!
//! The player cannot change the grind, so the order is written to suit it: the target is whatever this grind pours in
//! a time near the middle of the window. That is what makes a perfect shot possible in every round.

use chance::Rng;
use serde::Serialize;

use crate::{Flow, ROUNDS, Tenths};

/// A drink, and the usual flow of its grind in milligrams a second.
const MENU: [(&str, i32); ROUNDS] =
    [("ristretto", 1100), ("short", 1300), ("espresso", 1500), ("long", 1750), ("lungo", 2000)];
/// No two pucks run alike.
const FLOW_SPREAD_PERCENT: i32 = 8;
/// Far enough inside the window that every shot within a gram of its target is also on time.
const IDEAL_HOLD_MS: (i32, i32) = (26_600, 28_400);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Order {
    /// Its name in the wording.
    pub drink: &'static str,
    pub flow: Flow,
    /// A whole number of grams.
    pub target: Tenths,
}

impl Order {
    /// Each drink once, in any order, so that no set is easier than another.
    pub(crate) fn deal(rng: &mut Rng) -> [Self; ROUNDS] {
        let mut menu = MENU;
        rng.shuffle(&mut menu);
        menu.map(|(drink, usual)| {
            let spread = usual * FLOW_SPREAD_PERCENT / 100;
            let flow = Flow(rng.between(usual - spread, usual + spread) as u16);
            let ideal = flow.settled(rng.between(IDEAL_HOLD_MS.0, IDEAL_HOLD_MS.1) as u32);
            Self { drink, flow, target: Tenths((ideal + 500) / 1000 * 10) }
        })
    }
}
