//! What only a finished game has: its recipe, and the text to share, which holds no figure and no arrow.

use rules::{Day, PuzzleNumber, Round};
use serde::Serialize;

use crate::{Band, Feedback, Recipe};

#[derive(Clone, Copy, Debug)]
pub enum Edition {
    Daily(PuzzleNumber, Day),
    /// Its link deals the same recipe to a friend.
    Practice(Day),
}

#[derive(Debug, Serialize)]
pub struct Ending {
    pub answer: Recipe,
    pub share: String,
}

impl Ending {
    /// `None` while the round is in play. `site` is the site's origin.
    pub fn of(round: &Round<Recipe>, edition: Edition, site: &str) -> Option<Self> {
        let answer = *round.answer()?;
        let score = round.score();
        let rows: String = round.feedback().iter().map(row).collect();
        let share = match edition {
            Edition::Daily(number, day) => {
                format!("Daily Dial-In #{number} · {day} UTC\n{score}\n{rows}{site}/dial-in")
            }
            Edition::Practice(day) => format!("Dial-In Practice {score}\n{rows}{site}/dial-in?practice={day}"),
        };
        Some(Self { answer, share })
    }
}

fn row(feedback: &Feedback) -> String {
    let square = |band| match band {
        Band::Exact => '🟩',
        Band::Close => '🟨',
        Band::Far => '⬛',
    };
    feedback.bands().map(square).into_iter().chain(['\n']).collect()
}
