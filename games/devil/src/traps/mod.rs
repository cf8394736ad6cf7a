//! The eight traps, one to a file.
//!
//! A trap holds only its jittered measurements. What it looks like and does is a function of its age, the ticks
//! since it sprang, so there is nothing to reset between lives.

mod closing_walls;
mod crusher;
mod fake_floor;
mod pop_up_spikes;
mod reverse_zone;
mod second_spike;
mod sinking_ledge;
mod trapdoor;

use std::sync::Arc;

use chance::Rng;

use crate::{Cause, bot::Cue, geometry::*, player::Player, tuning::*};

pub trait Trap: Send + Sync {
    /// The stretch of floor that is missing, whatever may be covering it.
    fn pit(&self) -> Option<Span> {
        None
    }

    fn springs(&self, player: &Player) -> bool;

    /// Age 0 is the trap before it springs.
    fn parts(&self, age: u32) -> Parts;

    /// How to get past, starting at a run. Each cue names the first moment that works.
    fn solution(&self) -> Vec<Cue>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TrapKind {
    Trapdoor,
    PopUpSpikes,
    Crusher,
    SinkingLedge,
    SecondSpike,
    ClosingWalls,
    FakeFloor,
    ReverseZone,
}

impl TrapKind {
    /// In the order that each day's shuffle starts from.
    pub const ALL: [Self; 8] = [
        Self::Trapdoor,
        Self::PopUpSpikes,
        Self::Crusher,
        Self::SinkingLedge,
        Self::SecondSpike,
        Self::ClosingWalls,
        Self::FakeFloor,
        Self::ReverseZone,
    ];

    /// Lays the trap in the section that begins at `start`.
    pub(crate) fn lay(self, start: i32, rng: &mut Rng) -> Arc<dyn Trap> {
        match self {
            Self::Trapdoor => Arc::new(trapdoor::Trapdoor::lay(start, rng)),
            Self::PopUpSpikes => Arc::new(pop_up_spikes::PopUpSpikes::lay(start, rng)),
            Self::Crusher => Arc::new(crusher::Crusher::lay(start, rng)),
            Self::SinkingLedge => Arc::new(sinking_ledge::SinkingLedge::lay(start, rng)),
            Self::SecondSpike => Arc::new(second_spike::SecondSpike::lay(start, rng)),
            Self::ClosingWalls => Arc::new(closing_walls::ClosingWalls::lay(start, rng)),
            Self::FakeFloor => Arc::new(fake_floor::FakeFloor::lay(start, rng)),
            Self::ReverseZone => Arc::new(reverse_zone::ReverseZone::lay(start, rng)),
        }
    }
}

/// The page draws shapes by their place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A piece of floor that bears weight.
    Slab,
    /// A piece of floor that has come loose.
    LooseSlab,
    /// A picture of floor.
    Mirage,
    Spikes,
    Block,
    UpperJaw,
    LowerJaw,
    /// Swaps left and right.
    Strip,
}

#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub shape: Shape,
    pub rect: Rect,
}

pub type Parts = [Option<Part>; 2];

impl Part {
    pub fn harm(&self, body: Rect) -> Option<Cause> {
        let rect = self.rect;
        match self.shape {
            _ if !rect.overlaps(body) => None,
            Shape::UpperJaw | Shape::LowerJaw if rect.top < rect.bottom => Some(Cause::Bitten),
            Shape::Spikes if rect.bottom - rect.top > SPIKE_HEIGHT / 2 => {
                let points = rect.span().widened(-SPIKE_SIDE_MERCY).between(rect.top + SPIKE_TIP_MERCY, rect.bottom);
                points.overlaps(body).then_some(Cause::Spiked)
            }
            _ => None,
        }
    }
}

/// A whole number of pixels in `low..=high`.
fn jitter(rng: &mut Rng, low: i32, high: i32) -> i32 {
    px(rng.between(low, high))
}

/// How much of `distance` is covered after `ticks`, by something that takes `duration` over it and then stops.
fn travel(distance: i32, ticks: u32, duration: u32) -> i32 {
    distance * ticks.min(duration) as i32 / duration as i32
}

/// How far something has dropped after `ticks`, until it is well off the screen.
fn dropped(gravity: i32, ticks: u32) -> i32 {
    let ticks = ticks.min(TICKS_PER_SECOND) as i32;
    gravity * ticks * ticks / 2
}

fn floor_piece(shape: Shape, span: Span, drop: i32) -> Option<Part> {
    Some(Part { shape, rect: span.between(FLOOR, SCREEN_BOTTOM).shifted(0, drop) })
}

fn spikes(span: Span, height: i32) -> Option<Part> {
    Some(Part { shape: Shape::Spikes, rect: span.between(FLOOR - height, FLOOR) })
}
