//! One spike in plain sight, and more hidden just where a small hop over it lands. Jump long.

use super::*;

const BAIT_WIDTH: i32 = px(7);
const RISE: u32 = millis(50);

pub struct SecondSpike {
    bait: Span,
    hidden: Span,
}

impl SecondSpike {
    pub fn lay(start: i32, rng: &mut Rng) -> Self {
        let bait = Span::new(start + jitter(rng, 12, 16), BAIT_WIDTH);
        Self { bait, hidden: Span::new(bait.right + jitter(rng, 2, 4), jitter(rng, 12, 15)) }
    }
}

impl Trap for SecondSpike {
    fn springs(&self, player: &Player) -> bool {
        player.body.right >= self.hidden.left - px(1)
    }

    fn parts(&self, age: u32) -> Parts {
        [spikes(self.bait, SPIKE_HEIGHT), spikes(self.hidden, travel(SPIKE_HEIGHT, age, RISE))]
    }

    fn solution(&self) -> Vec<Cue> {
        vec![Cue::Leap { at: self.hidden.right - px(33) }]
    }
}
