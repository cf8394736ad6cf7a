//! An import is staged in chunks of changes, then committed whole or not at all.

use rules::Day;
use serde::{Deserialize, Serialize};

use crate::{Action, Attachment, DayTotals, MAX_JSON_BYTES, Puzzle, Status};

/// The most puzzles in a bank, withdrawn ones included: 136 years of them.
pub const MAX_PUZZLES: usize = 50_000;
/// The most changes in one import: enough to restore the largest bank with its totals.
pub const MAX_CHANGES: usize = 4 * MAX_PUZZLES;
/// The most changes in one chunk, which the Worker must check within its CPU limit.
pub const MAX_CHUNK_CHANGES: usize = 250;

/// `PUT /api/admin/imports/<id>/<chunk>` takes an array of these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// Fills an empty day, or replaces one that is not frozen. A withdrawn puzzle is only recorded.
    Put(Puzzle),
    /// Empties a day that is not frozen.
    Remove(Day),
    Attach(Attachment),
    Label(Label),
    /// Restores a day's totals, unless the site has its own.
    Totals(DayTotals),
}

/// `changes` in chunks that the Worker takes.
pub fn chunks(mut changes: &[Change]) -> serde_json::Result<Vec<&[Change]>> {
    let mut chunks = Vec::new();
    while !changes.is_empty() {
        let (mut count, mut bytes) = (0, "[".len());
        for change in changes.iter().take(MAX_CHUNK_CHANGES) {
            bytes += serde_json::to_vec(change)?.len() + ",".len();
            count += usize::from(count == 0 || bytes <= MAX_JSON_BYTES);
        }
        chunks.extend(changes.split_off(..count));
    }
    Ok(chunks)
}

/// Says which item a day holds, frozen or not. Players see nothing of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Label {
    pub date: Day,
    pub item_key: String,
    pub sku: Option<String>,
}

/// `POST /api/admin/imports/<id>`. It is safe to repeat, and the id becomes the bank's version.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Commit {
    /// The bank version that the changes were planned against. Any other gives 409 `CONFLICT`.
    pub base_version: String,
    /// How many chunks were staged, numbered from 0.
    pub chunks: u32,
    /// A demo is accepted only by a site that never had a real import. Any import removes the demo before it.
    pub demo: bool,
    /// The date of puzzle #1. The first real import fixes it, and any other then gives 409 `CONFLICT`.
    pub first_puzzle_date: Day,
    /// The day on which the changes were planned. Filling it after it has passed gives 409 `CONFLICT`.
    pub planned_on: Option<Day>,
    /// A day whose puzzle is withdrawn first, frozen or not, so that the changes can fill it again.
    pub withdraws: Option<Day>,
    /// What the history calls this.
    #[serde(default)]
    pub action: Action,
}

impl Commit {
    /// For changes that were planned at `status`, and are not yet staged.
    pub fn new(status: &Status, action: Action) -> Self {
        Self {
            base_version: status.bank_version.clone(),
            chunks: 0,
            demo: false,
            first_puzzle_date: status.first_puzzle_date,
            planned_on: Some(status.days.today),
            withdraws: None,
            action,
        }
    }
}
