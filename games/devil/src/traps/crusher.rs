//! A block hidden in the ceiling lands on whoever keeps running, and stays. Stop, let it land, and climb it.

use super::*;

const DELAY: u32 = millis(50);
const GRAVITY: i32 = 2400;
const LANDED: u32 = millis(400);

pub struct Crusher {
    span: Span,
    height: i32,
    tripwire: i32,
}

impl Crusher {
    pub fn lay(start: i32, rng: &mut Rng) -> Self {
        let span = Span::new(start + jitter(rng, 23, 28), jitter(rng, 10, 14));
        Self { span, height: jitter(rng, 12, 16), tripwire: span.left - jitter(rng, 14, 20) }
    }
}

impl Trap for Crusher {
    fn springs(&self, player: &Player) -> bool {
        player.body.right >= self.tripwire
    }

    fn parts(&self, age: u32) -> Parts {
        let bottom = (CEILING + dropped(GRAVITY, age.saturating_sub(DELAY))).min(FLOOR);
        [Some(Part { shape: Shape::Block, rect: self.span.between(bottom - self.height, bottom) }), None]
    }

    fn solution(&self) -> Vec<Cue> {
        vec![
            Cue::Stop { at: self.tripwire },
            Cue::Go { age: LANDED },
            Cue::Hop { at: self.span.left - px(11) },
            Cue::Stop { at: self.span.right + PLAYER_WIDTH },
            Cue::Go { age: LANDED },
        ]
    }
}
