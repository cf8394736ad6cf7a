//! A day's level: four of the eight traps in a row, each with its own jitter, and a door.

use std::sync::Arc;

use chance::Rng;
use rules::{Day, Schedule};

use crate::{
    traps::{Trap, TrapKind},
    tuning::*,
};

/// Puzzle #1 is 2026-10-27. Earlier days have levels too, but no number.
pub const SCHEDULE: Schedule = Schedule::starting(Day::from_epoch_days(20_753));

#[derive(Clone)]
pub struct Level {
    pub(crate) traps: Vec<Arc<dyn Trap>>,
    kinds: Vec<TrapKind>,
    door_runs: bool,
}

impl Level {
    pub fn of(day: Day) -> Self {
        let mut rng = Rng::from_text(&format!("daily-devil:{day}"));
        let mut kinds = TrapKind::ALL;
        rng.shuffle(&mut kinds);
        Self::with(&kinds, &mut rng)
    }

    /// A level of the first four of `kinds`, or of all when there are fewer.
    pub fn with(kinds: &[TrapKind], rng: &mut Rng) -> Self {
        let kinds: Vec<_> = kinds.iter().copied().take(SECTIONS).collect();
        let door_runs = rng.below(100) < DOOR_RUNS_PERCENT;
        let traps = kinds.iter().zip(0..).map(|(kind, place)| kind.lay(section_start(place), rng)).collect();
        Self { traps, kinds, door_runs }
    }

    pub fn kinds(&self) -> &[TrapKind] {
        &self.kinds
    }

    pub const fn door_runs(&self) -> bool {
        self.door_runs
    }
}
