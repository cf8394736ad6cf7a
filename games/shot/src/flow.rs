//! The espresso's flow, and its integral in closed form.
//!
//! While the puck soaks, the flow grows with the square of the time. Then it is steady. After release it dies away
//! along the mirror image of that curve, which adds the coast: half a second's worth of the flow at release.

use serde::Serialize;

const LAG_MS: u64 = 4000;
const COAST_MS: u32 = 500;
/// How long the drips last. The area under a falling parabola is a third of its box.
pub const SETTLE_MS: u32 = 3 * COAST_MS;

/// The steady flow, in milligrams a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Flow(pub u16);

impl Flow {
    /// Milligrams a second, `elapsed` into a pour that is held for `held`.
    pub fn rate(self, held: u32, elapsed: u32) -> u32 {
        let soaked = u64::from(held.min(elapsed)).min(LAG_MS);
        let (left, settle) = (settling_left(held, elapsed), u64::from(SETTLE_MS));
        (u64::from(self.0) * (soaked * left).pow(2) / (LAG_MS * settle).pow(2)) as u32
    }

    /// Milligrams in the cup, `elapsed` into a pour that is held for `held`.
    pub fn weight(self, held: u32, elapsed: u32) -> u32 {
        let coast = u64::from(self.rate(held, held)) * u64::from(COAST_MS) / 1000;
        let to_fall = coast * settling_left(held, elapsed).pow(3) / u64::from(SETTLE_MS).pow(3);
        (self.poured(held.min(elapsed).into()) + coast - to_fall) as u32
    }

    /// Milligrams in the cup once the drips have stopped.
    pub fn settled(self, held: u32) -> u32 {
        self.weight(held, held.saturating_add(SETTLE_MS))
    }

    fn poured(self, time: u64) -> u64 {
        let soaked = time.min(LAG_MS);
        let flow = u64::from(self.0);
        (flow * soaked.pow(3) / (3 * LAG_MS.pow(2)) + flow * (time - soaked)) / 1000
    }
}

fn settling_left(held: u32, elapsed: u32) -> u64 {
    SETTLE_MS.saturating_sub(elapsed.saturating_sub(held)).into()
}
