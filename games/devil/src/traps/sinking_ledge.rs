//! The far side of an honest-looking gap sinks if you take off from the lip. Jump early.

use super::*;

const LIP: i32 = px(4);
const GRAVITY: i32 = 900;

pub struct SinkingLedge {
    gap: Span,
    ledge: Span,
}

impl SinkingLedge {
    pub fn lay(start: i32, rng: &mut Rng) -> Self {
        let gap = Span::new(start + jitter(rng, 14, 18), jitter(rng, 13, 16));
        // Were it any shorter, a late jump would carry you past it.
        Self { gap, ledge: Span { left: gap.right, right: start + SECTION_WIDTH + OVERHANG } }
    }
}

impl Trap for SinkingLedge {
    fn pit(&self) -> Option<Span> {
        Some(Span { left: self.gap.left, right: self.ledge.right })
    }

    fn springs(&self, player: &Player) -> bool {
        player.took_off && (self.gap.left - LIP..=self.gap.right).contains(&player.body.right)
    }

    fn parts(&self, age: u32) -> Parts {
        [floor_piece(Shape::Slab, self.ledge, dropped(GRAVITY, age)), None]
    }

    fn solution(&self) -> Vec<Cue> {
        vec![Cue::Leap { at: self.gap.left - px(16) }]
    }
}
