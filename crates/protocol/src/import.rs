//! An import is staged in chunks of changes, then committed whole or not at all.

use rules::Day;
use serde::{Deserialize, Serialize};

use crate::{Attachment, Puzzle};

/// The most changes in one import. With its index a row costs up to three of a day's 100,000 free writes.
pub const MAX_CHANGES: usize = 10_000;
/// The most changes in one chunk, which the Worker must check within its CPU limit.
pub const MAX_CHUNK_CHANGES: usize = 250;

/// `PUT /api/admin/imports/<id>/<chunk>` takes an array of these, with at most one change for a date.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// Fills an empty day, or replaces one that is not frozen.
    Put(Puzzle),
    /// Empties a day that is not frozen.
    Remove(Day),
    Attach(Attachment),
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
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Committed {
    pub left_out: Vec<LeftOut>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct LeftOut {
    pub date: Day,
    pub reason: Refusal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    /// The day is occupied, and [frozen](Day::is_frozen) or withdrawn.
    #[error("its day is frozen")]
    Frozen,
    /// The day is not over, and the bank holds the item, by any of its keys, only on days that are.
    #[error("its price is already published")]
    Published,
    #[error("its day is before puzzle #1")]
    BeforeFirst,
}
