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
    pub parts: Parts,
}

#[derive(Clone)]
pub struct World {
    pub(crate) player: Player,
    pub(crate) door: Door,
    pub(crate) sections: Vec<Section>,
    floor: Vec<Rect>,
    /// The solids within reach this tick, kept to save allocating.
    solids: Vec<Rect>,
    ending: Option<Ending>,
}

impl World {
    pub fn new(level: &Level) -> Self {
        let section = |trap: &Arc<dyn Trap>| Section { trap: Arc::clone(trap), age: 0, parts: trap.parts(0) };
        Self {
            player: Player::spawn(),
            door: Door::new(level.door_runs()),
            sections: level.traps.iter().map(section).collect(),
            floor: floor_around(level.traps.iter().filter_map(|trap| trap.pit())),
            solids: Vec::new(),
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
        self.move_traps();
        self.door.step(&self.player);
        self.survey();
        if self.solids.iter().any(|solid| solid.overlaps(self.player.body)) {
            return Some(self.death(Cause::Crushed));
        }
        self.player.step(input, &self.solids);
        match self.harm() {
            Some(cause) => Some(self.death(cause)),
            None => self.door.admits(&self.player).then_some(Ending::Cleared),
        }
    }

    fn move_traps(&mut self) {
        for section in &mut self.sections {
            if section.age > 0 || section.trap.springs(&self.player) {
                section.age += 1;
                section.parts = section.trap.parts(section.age);
            }
        }
    }

    /// Finds the solids within reach, and whether the player is in a strip that swaps the controls.
    fn survey(&mut self) {
        let body = self.player.body.span();
        let reach = body.widened(REACH);
        let mut reversed = false;
        self.solids.clear();
        self.solids.extend(self.floor.iter().filter(|floor| floor.span().overlaps(reach)));
        for section in &self.sections {
            for &Part { shape, rect } in section.parts.iter().flatten() {
                match shape {
                    _ if !rect.span().overlaps(reach) => {}
                    Shape::Slab | Shape::Block => self.solids.push(rect),
                    // Taking hold at the middle and letting go at the edge keeps the controls from flickering.
                    Shape::Strip if self.player.reversed => reversed = rect.span().overlaps(body),
                    Shape::Strip => reversed = (rect.left..rect.right).contains(&body.middle()),
                    _ => {}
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
        self.sections.iter().find_map(|section| section.parts.iter().flatten().find_map(|part| part.harm(body)))
    }

    fn death(&self, cause: Cause) -> Ending {
        let body = self.player.body;
        let y = (body.top + PLAYER_HEIGHT / 2).min(LOWEST_MARK);
        Ending::Died(Death { x: (body.span().middle() / px(1)) as u16, y: (y / px(1)) as u8, cause })
    }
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
