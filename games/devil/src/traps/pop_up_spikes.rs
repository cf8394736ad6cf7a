//! Spikes burst from the floor as you come near. Jump early.

use super::*;

const RISE: u32 = millis(60);

pub struct PopUpSpikes {
    bed: Span,
    tripwire: i32,
}

impl PopUpSpikes {
    pub fn lay(start: i32, rng: &mut Rng) -> Self {
        let bed = Span::new(start + jitter(rng, 26, 32), jitter(rng, 10, 14));
        Self { bed, tripwire: bed.left - jitter(rng, 8, 12) }
    }
}

impl Trap for PopUpSpikes {
    fn springs(&self, player: &Player) -> bool {
        player.body.right >= self.tripwire
    }

    fn parts(&self, age: u32) -> Parts {
        [spikes(self.bed, travel(SPIKE_HEIGHT, age, RISE)), None]
    }

    fn solution(&self) -> Vec<Cue> {
        vec![Cue::Leap { at: self.bed.right - px(32) }]
    }
}
