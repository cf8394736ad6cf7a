use rules::{Day, LiveDays, Timestamp};
use serde::{Deserialize, Serialize};

/// `GET /api/admin/status`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub now: Timestamp,
    /// By the site's time zone.
    pub days: LiveDays,
    /// Whether a game that is on deals from the bank. If none does, the fields about the bank are empty.
    pub uses_bank: bool,
    /// Changes with every import, correction and withdrawal. Empty until the first.
    pub bank_version: String,
    pub first_puzzle_date: Day,
    /// Whether a real import has been made, which fixes `first_puzzle_date` and ends the demo.
    pub has_real_bank: bool,
    /// Settings and secrets that are missing or wrong, a sentence each.
    pub problems: Vec<String>,
    /// Signing key first.
    pub key_ids: Vec<String>,
    /// Playable days in a row, from today.
    pub days_left: u32,
    /// The last playable day, whatever gaps lie before it.
    pub last_day: Option<Day>,
    /// Among today and the next 30 days.
    pub missing_photos: Vec<MissingPhoto>,
    pub jobs: Vec<JobRun>,
    /// Finished daily games of the last seven days.
    pub players: Vec<DayPlayers>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct MissingPhoto {
    pub date: Day,
    pub source: Option<String>,
    /// Why the Worker's last try failed.
    pub error: Option<String>,
}

/// The latest run of `photo`, `publish` or `catch-up`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct JobRun {
    pub job: String,
    pub ran_at: Timestamp,
    /// What it did, or why it failed.
    pub outcome: String,
    /// Failed runs since the last good one.
    pub failures: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct DayPlayers {
    pub game: String,
    pub date: Day,
    pub played: u32,
    pub won: u32,
}
