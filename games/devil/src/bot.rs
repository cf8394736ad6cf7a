//! Plays a level by its traps' scripted solutions, with the keys a person has and as late as you like.
//!
//! A cue names the first moment at which its key press works. A level that is still cleared when each press comes
//! any number of ticks up to `n` later therefore leaves a person a window `n` ticks wide.

use crate::{Ending, Input, Level, MAX_TICKS, Steer, Tape, World, tuning::*};

/// A change of keys, and what to wait for first. Places are of the player's leading edge.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    /// A full jump, from a full run.
    Leap {
        at: i32,
    },
    /// A tap of jump, at any speed.
    Hop {
        at: i32,
    },
    Stop {
        at: i32,
    },
    /// Run on, once standing and once the trap is this old.
    Go {
        age: u32,
    },
    /// Change to the other arrow, once the controls have changed.
    Swap {
        reversed: bool,
    },
}

impl Cue {
    fn is_due(self, world: &World, section: usize) -> bool {
        let player = &world.player;
        match self {
            Self::Leap { at } => player.grounded && player.vx == RUN_SPEED && player.body.right >= at,
            Self::Hop { at } => player.grounded && player.body.right >= at,
            Self::Stop { at } => player.body.right >= at,
            Self::Go { age } => player.grounded && world.sections.get(section).is_some_and(|its| its.age >= age),
            Self::Swap { reversed } => player.reversed == reversed,
        }
    }
}

/// The level's cues in order, each with its section.
pub fn script(level: &Level) -> Vec<(usize, Cue)> {
    let sections = level.traps.iter().enumerate();
    sections.flat_map(|(section, trap)| trap.solution().into_iter().map(move |cue| (section, cue))).collect()
}

/// One life by the [`script`], acting on cue number `n` `lag(n)` ticks late. The ending is `None` if it gets stuck.
pub fn play(level: &Level, mut lag: impl FnMut(usize) -> u32) -> (Tape, Option<Ending>) {
    let mut life = Life::running(level);
    for (number, (section, cue)) in script(level).into_iter().enumerate() {
        while !cue.is_due(&life.world, section) && life.tick() {}
        for _ in 0..lag(number) {
            life.tick();
        }
        match cue {
            Cue::Leap { .. } => life.jump_ticks = millis(300),
            Cue::Hop { .. } => life.jump_ticks = millis(80),
            Cue::Stop { .. } => life.steer = Steer::Neutral,
            Cue::Go { .. } | Cue::Swap { reversed: false } => life.steer = Steer::Right,
            Cue::Swap { reversed: true } => life.steer = Steer::Left,
        }
        life.tick();
    }
    while life.tick() {}
    (life.tape, life.world.ending())
}

/// One life of holding right and nothing else.
pub fn hold_right(level: &Level) -> (Tape, Option<Ending>) {
    let mut life = Life::running(level);
    while life.tick() {}
    (life.tape, life.world.ending())
}

struct Life {
    world: World,
    tape: Tape,
    steer: Steer,
    jump_ticks: u32,
}

impl Life {
    fn running(level: &Level) -> Self {
        Self { world: World::new(level), tape: Tape::default(), steer: Steer::Right, jump_ticks: 0 }
    }

    /// Plays a tick, if there is one left to play.
    fn tick(&mut self) -> bool {
        let going = self.world.ending().is_none() && self.tape.ticks() < MAX_TICKS;
        if going {
            let input = Input { steer: self.steer, jump: self.jump_ticks > 0 };
            self.jump_ticks = self.jump_ticks.saturating_sub(1);
            self.tape.record(input);
            self.world.step(input);
        }
        going
    }
}
