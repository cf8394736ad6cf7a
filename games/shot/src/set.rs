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
pub enum Edition {
    Daily(Day),
    Free { seed: u32 },
}

#[derive(Debug)]
pub struct Set {
    edition: Edition,
    pub orders: [Order; ROUNDS],
    pub shots: Vec<Shot>,
}

#[derive(Debug, Serialize)]
pub struct Ending {
    pub verdict: String,
    pub share: String,
}

impl Set {
    /// Pours after the fifth are ignored.
    pub fn play(edition: Edition, pours: impl IntoIterator<Item = Pour>) -> Self {
        let orders = Order::deal(&mut match edition {
            Edition::Daily(day) => Rng::from_text(&format!("pull-a-shot:v1:{day}")),
            Edition::Free { seed } => Rng::new(seed.into()),
        });
        Self { edition, orders, shots: orders.iter().zip(pours).map(|(order, pour)| order.pull(pour)).collect() }
    }

    pub fn total(&self) -> u32 {
        self.shots.iter().map(|shot| shot.points).sum()
    }

    /// `None` until the last shot is pulled. `site` is the site's origin.
    pub fn ending(&self, site: &str) -> Option<Ending> {
        let total = self.total();
        let praise = match total {
            BEST_TOTAL.. => "Flawless!",
            475.. => "Head barista.",
            425.. => "The regulars approve.",
            300.. => "Nothing that milk won't hide.",
            _ => "Tea, perhaps?",
        };
        let verdict = format!("{total} out of {BEST_TOTAL}. {praise}");
        (self.shots.len() == ROUNDS).then(|| Ending { verdict, share: self.share(site) })
    }

    fn share(&self, site: &str) -> String {
        let (title, query) = match self.edition {
            Edition::Daily(day) => {
                let number = SCHEDULE.number_of(day).map_or(1, |number| number.get());
                (format!("#{number} · {day} UTC"), "")
            }
            Edition::Free { .. } => ("· Free play".into(), "?free"),
        };
        let total = self.total();
        let cups = "☕".repeat(((total + FULL_POINTS / 2) / FULL_POINTS) as usize);
        let marks: String = self.shots.iter().map(|shot| mark(shot.grade)).collect();
        let score = format!("{total}/{BEST_TOTAL} {cups}");
        format!("Pull a Shot {title}\n{}\n{marks}\n{site}/shot{query}", score.trim_end())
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
