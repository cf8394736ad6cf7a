//! From three random draws to a recipe that a café might use.
//!
//! The arithmetic is IEEE 754's exactly rounded operations alone, so every platform deals the same recipe.

use rules::Day;

use crate::Recipe;

const RATIO: Triangle = Triangle { low: 1.5, mode: 2.0, high: 3.0 };
const TIME: Triangle = Triangle { low: 20.0, mode: 28.0, high: 40.0 };
const LIGHTEST_DOSE: f64 = 15.0;
const DOSES: f64 = 8.0;

impl Recipe {
    /// The draws decide the dose, the ratio and the time, in that order.
    pub fn from_draws(draws: [u32; 3]) -> Self {
        let [dose, ratio, time] = draws.map(|draw| f64::from(draw) / 4_294_967_296.0);
        let dose = LIGHTEST_DOSE + (dose * DOSES).floor();
        let r#yield = (dose * RATIO.at(ratio)).round().max((dose * RATIO.low).ceil()).min(dose * RATIO.high);
        Self { dose: dose as u8, r#yield: r#yield as u8, time: TIME.at(time).round() as u8 }
    }

    /// The practice recipe named by a date. Anyone can compute it, and it says nothing of that date's daily recipe.
    ///
    /// `v1` is defined as 32-bit FNV-1a and Mulberry32, which is why this does not use `chance::Rng`.
    pub fn practice(date: Day) -> Self {
        let seed = format!("daily-dial-in:v1:{date}");
        let mut state =
            seed.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x100_0193));
        Self::from_draws(std::array::from_fn(|_| mulberry32(&mut state)))
    }
}

fn mulberry32(state: &mut u32) -> u32 {
    *state = state.wrapping_add(0x6d2b_79f5);
    let mixed = (*state ^ (*state >> 15)).wrapping_mul(*state | 1);
    let mixed = mixed ^ mixed.wrapping_add((mixed ^ (mixed >> 7)).wrapping_mul(mixed | 61));
    mixed ^ (mixed >> 14)
}

/// A triangular distribution.
struct Triangle {
    low: f64,
    mode: f64,
    high: f64,
}

impl Triangle {
    /// The value below which `share` of the distribution lies.
    fn at(&self, share: f64) -> f64 {
        let Self { low, mode, high } = self;
        if share < (mode - low) / (high - low) {
            low + (share * (high - low) * (mode - low)).sqrt()
        } else {
            high - ((1.0 - share) * (high - low) * (high - mode)).sqrt()
        }
    }
}
