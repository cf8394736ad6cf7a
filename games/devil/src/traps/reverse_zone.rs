//! Left and right swap inside a marked strip with a spike in it. Press the other way and hop the spike.
//!
//! Holding right only bounces you in and out of the entrance, so every so often the spike comes to fetch you.

use super::*;

const SPIKE_WIDTH: i32 = px(6);
const PATIENCE: u32 = millis(1500);
const CREEP: u32 = millis(700);

pub struct ReverseZone {
    strip: Span,
    spike: Span,
}

impl ReverseZone {
    pub fn lay(start: i32, rng: &mut Rng) -> Self {
        let strip = Span::new(start + jitter(rng, 8, 12), jitter(rng, 32, 38));
        Self { strip, spike: Span::new(strip.middle() - SPIKE_WIDTH / 2, SPIKE_WIDTH) }
    }
}

impl Trap for ReverseZone {
    fn springs(&self, player: &Player) -> bool {
        player.reversed
    }

    fn parts(&self, age: u32) -> Parts {
        let outing = (age % (PATIENCE + 2 * CREEP)).saturating_sub(PATIENCE);
        let crept = travel(self.spike.left - self.strip.left, CREEP - outing.abs_diff(CREEP), CREEP);
        [
            Some(Part { shape: Shape::Strip, rect: self.strip.between(CEILING, FLOOR) }),
            spikes(Span::new(self.spike.left - crept, SPIKE_WIDTH), SPIKE_HEIGHT),
        ]
    }

    fn solution(&self) -> Vec<Cue> {
        vec![Cue::Swap { reversed: true }, Cue::Hop { at: self.spike.left - px(8) }, Cue::Swap { reversed: false }]
    }
}
