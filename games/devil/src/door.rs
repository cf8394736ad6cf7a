//! The way out. On most days it hops away once, just as you reach it.

use crate::{geometry::*, player::Player, tuning::*};

#[derive(Clone, Copy, Debug)]
pub struct Door {
    /// Ticks of its hop so far. A door that never runs starts with its hop behind it.
    hopped: u32,
}

impl Door {
    pub const fn new(runs: bool) -> Self {
        Self { hopped: if runs { 0 } else { DOOR_HOP_TICKS } }
    }

    pub fn step(&mut self, player: &Player) {
        let startled = self.hopped == 0 && player.body.right + DOOR_SHYNESS >= DOOR_HOME - DOOR_HOP_LENGTH;
        if startled || self.is_hopping() {
            self.hopped += 1;
        }
    }

    pub const fn is_hopping(self) -> bool {
        self.hopped > 0 && self.hopped < DOOR_HOP_TICKS
    }

    pub const fn rect(self) -> Rect {
        let (done, total) = (self.hopped as i32, DOOR_HOP_TICKS as i32);
        let left = DOOR_HOME - DOOR_HOP_LENGTH * (total - done) / total;
        let bottom = FLOOR - 4 * DOOR_HOP_HEIGHT * done * (total - done) / (total * total);
        Span::new(left, DOOR_WIDTH).between(bottom - DOOR_HEIGHT, bottom)
    }

    pub const fn admits(self, player: &Player) -> bool {
        self.hopped == DOOR_HOP_TICKS && player.grounded && player.body.right > self.rect().left + DOOR_DEPTH
    }
}
