//! A piece of floor that was never there. Jump over it.

use super::*;

pub struct FakeFloor {
    tile: Span,
}

impl FakeFloor {
    pub fn lay(start: i32, rng: &mut Rng) -> Self {
        Self { tile: Span::new(start + jitter(rng, 18, 30), jitter(rng, 10, 14)) }
    }
}

impl Trap for FakeFloor {
    fn pit(&self) -> Option<Span> {
        Some(self.tile)
    }

    /// Springing only gives the trick away.
    fn springs(&self, player: &Player) -> bool {
        player.body.bottom > FLOOR && player.body.span().overlaps(self.tile)
    }

    fn parts(&self, _age: u32) -> Parts {
        [floor_piece(Shape::Mirage, self.tile, 0), None]
    }

    fn solution(&self) -> Vec<Cue> {
        vec![Cue::Leap { at: self.tile.right - px(32) }]
    }
}
