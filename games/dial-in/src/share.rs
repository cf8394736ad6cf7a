//! The lines to share, which hold no figure and no arrow.

use rules::Round;

use crate::{Band, Feedback, Recipe};

pub fn share_rows(round: &Round<Recipe>) -> String {
    round.feedback().iter().map(row).collect()
}

fn row(feedback: &Feedback) -> String {
    let square = |band| match band {
        Band::Exact => '🟩',
        Band::Close => '🟨',
        Band::Far => '⬛',
    };
    feedback.bands().map(square).into_iter().chain(['\n']).collect()
}
