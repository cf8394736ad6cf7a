//! Five orders, the shots pulled so far, and how the set ends.

use chance::Rng;
use rules::{Day, Schedule};
use serde::Serialize;

use crate::{Grade, Order, Pour, Shot, shot::FULL_POINTS};

pub const ROUNDS: usize = 5;
const BEST_TOTAL: u32 = FULL_POINTS * ROUNDS as u32;
/// #1 is 2026-10-15.
const SCHEDULE: Schedule = Schedule::starting(Day::from_epoch_days(20_741));

#[derive(Clone, Copy, Debug)]
pub enum Seed {
    Daily(Day),
    Free(u32),
}

#[derive(Debug)]
pub struct Set {
    seed: Seed,
    pub orders: [Order; ROUNDS],
    pub shots: Vec<Shot>,
}

#[derive(Debug, Serialize)]
pub struct Ending {
    /// A line of the wording.
    pub praise: &'static str,
    pub best: u32,
    /// Of a daily set.
    pub number: Option<u32>,
    /// The lines to share under the title.
    pub rows: String,
}

impl Set {
    /// Pours after the fifth are ignored.
    pub fn play(seed: Seed, pours: impl IntoIterator<Item = Pour>) -> Self {
        let orders = Order::deal(&mut match seed {
            Seed::Daily(day) => Rng::from_text(&format!("pull-a-shot:v1:{day}")),
            Seed::Free(seed) => Rng::new(seed.into()),
        });
        Self { seed, orders, shots: orders.iter().zip(pours).map(|(order, pour)| order.pull(pour)).collect() }
    }

    pub fn total(&self) -> u32 {
        self.shots.iter().map(|shot| shot.points).sum()
    }

    /// `None` until the last shot is pulled.
    pub fn ending(&self) -> Option<Ending> {
        let total = self.total();
        let praise = match total {
            BEST_TOTAL.. => "flawless",
            475.. => "great",
            425.. => "good",
            300.. => "fair",
            _ => "poor",
        };
        let number = match self.seed {
            Seed::Daily(day) => Some(SCHEDULE.number_of(day).map_or(1, |number| number.get())),
            Seed::Free(_) => None,
        };
        let cups = "☕".repeat(((total + FULL_POINTS / 2) / FULL_POINTS) as usize);
        let marks: String = self.shots.iter().map(|shot| mark(shot.grade)).collect();
        let rows = format!("{}\n{marks}", format!("{total}/{BEST_TOTAL} {cups}").trim_end());
        (self.shots.len() == ROUNDS).then_some(Ending { praise, best: BEST_TOTAL, number, rows })
    }
}

fn mark(grade: Grade) -> char {
    match grade {
        Grade::Perfect => '🎯',
        Grade::Good => '🟩',
        Grade::Drinkable => '🟨',
        Grade::Sink => '⬛',
    }
}
