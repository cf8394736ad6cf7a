use rules::{Day, MAX_GUESSES};
use serde::{Deserialize, Serialize};

/// The finished games of one day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayTotals {
    pub date: Day,
    pub game: String,
    pub played: u32,
    /// The wins in one guess, in two, and so on.
    pub distribution: [u32; MAX_GUESSES],
}
