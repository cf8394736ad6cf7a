//! One life in a level. Live play, the bot and replay all go through [`World::step`].

use std::sync::Arc;

use crate::{
    Input, Level,
    door::Door,
    geometry::*,
    player::Player,
    traps::{Part, Parts, Shape, Trap},
    tuning::*,
};

/// More than the player moves sideways in a tick: nothing further off can matter to it.
const REACH: i32 = px(1);
/// A fall is marked where it can still be seen.
const LOWEST_MARK: i32 = SCREEN_BOTTOM - px(12);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Fell,
    Spiked,
    Crushed,
    Bitten,
}

/// Where the player's middle was, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Death {
    pub x: u16,
    pub y: u8,
    pub cause: Cause,
}

impl Death {
    /// The nearest section, from 0.
    pub fn section(self) -> usize {
        ((px(self.x.into()) - FIRST_SECTION) / SECTION_WIDTH).clamp(0, SECTIONS as i32 - 1) as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Died(Death),
    Cleared,
}

#[derive(Clone)]
pub(crate) struct Section {
    pub trap: Arc<dyn Trap>,
    /// Ticks since the trap sprang, or 0 while it waits.
    pub age: u32,
    /// Everything that the trap senses or touches is within this.
    ground: Span,
}

impl Section {
    pub fn parts(&self) -> Parts {
        self.trap.parts(self.age)
    }
}

#[derive(Clone)]
pub struct World {
    pub(crate) player: Player,
    pub(crate) door: Door,
    pub(crate) sections: Vec<Section>,
    floor: Vec<Rect>,
    // What is within reach this tick, kept to save allocating.
    solids: Vec<Rect>,
    hazards: Vec<Part>,
    ending: Option<Ending>,
}

impl World {
    pub fn new(level: &Level) -> Self {
        let section = |(trap, place)| Section {
            trap: Arc::clone(trap),
            age: 0,
            ground: Span::new(section_start(place), SECTION_WIDTH + OVERHANG),
        };
        Self {
            player: Player::spawn(),
            door: Door::new(level.door_runs()),
            sections: level.traps.iter().zip(0..).map(section).collect(),
            floor: floor_around(level.traps.iter().filter_map(|trap| trap.pit())),
            solids: Vec::new(),
            hazards: Vec::new(),
            ending: None,
        }
    }

    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Plays one tick. A life that has ended stays as it is.
    pub fn step(&mut self, input: Input) -> Option<Ending> {
        if self.ending.is_none() {
            self.ending = self.play(input);
        }
        self.ending
    }

    fn play(&mut self, input: Input) -> Option<Ending> {
        self.survey();
        self.door.step(&self.player);
        if self.solids.iter().any(|solid| solid.overlaps(self.player.body)) {
            return Some(self.death(Cause::Crushed));
        }
        self.player.step(input, &self.solids);
        match self.harm() {
            Some(cause) => Some(self.death(cause)),
            None => self.door.admits(&self.player).then_some(Ending::Cleared),
        }
    }

    /// Ages the traps, and finds what is within the player's reach. Far traps cost nothing, which keeps replay quick.
    fn survey(&mut self) {
        let reach = self.player.body.span().widened(REACH);
        self.solids.clear();
        self.hazards.clear();
        for floor in &self.floor {
            if floor.span().overlaps(reach) {
                self.solids.push(*floor);
            }
        }
        let mut reversed = false;
        for section in &mut self.sections {
            let is_near = section.ground.overlaps(reach);
            if section.age > 0 || is_near && section.trap.springs(&self.player) {
                section.age += 1;
            }
            if !is_near {
                continue;
            }
            for part in section.parts().iter().flatten() {
                match part.shape {
                    Shape::Slab | Shape::Block => self.solids.push(part.rect),
                    Shape::Spikes | Shape::UpperJaw | Shape::LowerJaw => self.hazards.push(*part),
                    Shape::Strip => reversed = holds(part.rect.span(), &self.player),
                    Shape::LooseSlab | Shape::Mirage => {}
                }
            }
        }
        self.player.reversed = reversed;
    }

    fn harm(&self) -> Option<Cause> {
        let body = self.player.body;
        if body.top > ABYSS {
            return Some(Cause::Fell);
        }
        self.hazards.iter().find_map(|part| part.harm(body))
    }

    fn death(&self, cause: Cause) -> Ending {
        let body = self.player.body;
        let y = (body.top + PLAYER_HEIGHT / 2).min(LOWEST_MARK);
        Ending::Died(Death { x: (body.span().middle() / px(1)) as u16, y: (y / px(1)) as u8, cause })
    }
}

/// A strip takes hold at the player's middle and lets go at its edge, so the controls never flicker.
fn holds(strip: Span, player: &Player) -> bool {
    let body = player.body.span();
    if player.reversed { strip.overlaps(body) } else { (strip.left..strip.right).contains(&body.middle()) }
}

/// The stretches of floor that `pits`, from left to right, leave standing.
fn floor_around(pits: impl Iterator<Item = Span>) -> Vec<Rect> {
    let mut left = LEFT_WALL;
    let stretch = |pit: Span| {
        let span = Span { left: std::mem::replace(&mut left, pit.right), right: pit.left };
        span.between(FLOOR, ABYSS + PLAYER_HEIGHT)
    };
    pits.chain([Span::new(RIGHT_WALL, 0)]).map(stretch).collect()
}

#[test]
fn every_part_of_a_trap_stays_on_its_ground() {
    for day in (0..500).map(|n| crate::SCHEDULE.first_day().plus(n)) {
        for Section { trap, ground, .. } in World::new(&Level::of(day)).sections {
            let mut parts = (0..400).flat_map(|age| trap.parts(age)).flatten();
            assert!(parts.all(|part| ground.left <= part.rect.left && part.rect.right <= ground.right), "{day}");
        }
    }
}
