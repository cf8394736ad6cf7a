use rules::{Day, MAX_GUESSES};
use serde::{Deserialize, Serialize};

use crate::FirstGuesses;

/// The finished games of one day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DayTotals {
    pub date: Day,
    pub game: String,
    pub played: u32,
    /// The wins in one guess, in two, and so on.
    pub distribution: [u32; MAX_GUESSES],
    #[serde(default)]
    pub first_guesses: FirstGuesses,
}
