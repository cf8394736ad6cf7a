//! The text that a player pastes to friends. It holds no amount.

use crate::{Band, Cents, Day, Direction, Feedback, PuzzleNumber, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    Daily(PuzzleNumber, Day),
    Unlimited,
}

/// `site` is the site's origin. When it is empty, the last line is a bare path for the caller to complete.
pub fn share_text(title: &str, site: &str, edition: Edition, round: &Round<Cents>) -> String {
    let site = site.trim_end_matches('/');
    let score = round.score();
    let rows = share_rows(round);
    match edition {
        Edition::Daily(number, day) => format!("{title} #{number} · {day} UTC\n{score}\n{rows}{site}/"),
        Edition::Unlimited => format!("{title} Unlimited {score}\n{rows}{site}/unlimited"),
    }
}

/// A line for each guess, for a share text in another language.
pub fn share_rows(round: &Round<Cents>) -> String {
    round.feedback().iter().map(row).collect()
}

fn row(feedback: &Feedback) -> &'static str {
    match (feedback.band, feedback.direction) {
        (Band::Win, _) => "🟩\n",
        (Band::Close, Direction::Higher) => "🟨 ↑\n",
        (Band::Close, _) => "🟨 ↓\n",
        (Band::Far, Direction::Higher) => "⬜ ↑\n",
        (Band::Far, _) => "⬜ ↓\n",
    }
}
