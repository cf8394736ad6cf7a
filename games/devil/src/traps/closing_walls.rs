//! Toothed jaws spring from floor and ceiling as you come near, then bite again and again. Wait, and time the run.

use super::*;

const CLOSING: u32 = millis(180);
const SHUT: u32 = millis(350);
const OPENING: u32 = millis(250);
const BITE: u32 = CLOSING + SHUT + OPENING;
const MEETING: i32 = FLOOR - px(26);

pub struct ClosingWalls {
    span: Span,
    tripwire: i32,
    rest: u32,
}

impl ClosingWalls {
    pub fn lay(start: i32, rng: &mut Rng) -> Self {
        let span = Span::new(start + jitter(rng, 20, 26), jitter(rng, 14, 18));
        Self { span, tripwire: span.left - jitter(rng, 10, 16), rest: millis(900 + rng.below(401)) }
    }
}

impl Trap for ClosingWalls {
    fn springs(&self, player: &Player) -> bool {
        player.body.right >= self.tripwire
    }

    fn parts(&self, age: u32) -> Parts {
        let phase = age % (BITE + self.rest);
        let reach = |full| match phase {
            0..CLOSING => travel(full, phase, CLOSING),
            _ => travel(full, BITE.saturating_sub(phase), OPENING),
        };
        let upper = self.span.between(CEILING, CEILING + reach(MEETING - CEILING));
        let lower = self.span.between(FLOOR - reach(FLOOR - MEETING), FLOOR);
        [Some(Part { shape: Shape::UpperJaw, rect: upper }), Some(Part { shape: Shape::LowerJaw, rect: lower })]
    }

    fn solution(&self) -> Vec<Cue> {
        vec![Cue::Stop { at: self.tripwire }, Cue::Go { age: BITE }]
    }
}
