//! A piece of floor drops just after you step on it. Jump over it.

use super::*;

const DELAY: u32 = millis(50);
const GRAVITY: i32 = 1600;

pub struct Trapdoor {
    hatch: Span,
}

impl Trapdoor {
    pub fn lay(start: i32, rng: &mut Rng) -> Self {
        Self { hatch: Span::new(start + jitter(rng, 16, 22), jitter(rng, 16, 22)) }
    }
}

impl Trap for Trapdoor {
    fn pit(&self) -> Option<Span> {
        Some(self.hatch)
    }

    fn springs(&self, player: &Player) -> bool {
        player.grounded && player.body.span().overlaps(self.hatch)
    }

    fn parts(&self, age: u32) -> Parts {
        let shape = if age < DELAY { Shape::Slab } else { Shape::LooseSlab };
        [floor_piece(shape, self.hatch, dropped(GRAVITY, age.saturating_sub(DELAY))), None]
    }

    fn solution(&self) -> Vec<Cue> {
        vec![Cue::Leap { at: self.hatch.right - px(32) }]
    }
}
