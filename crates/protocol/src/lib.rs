//! What the Worker and the operator's command say to each other. `docs/api.md` lists the routes.

pub mod frames;
mod import;
mod item;
mod name;
mod puzzle;
mod status;
mod totals;

pub use import::{Change, Commit, Label, MAX_CHANGES, MAX_CHUNK_CHANGES, MAX_PUZZLES};
pub use item::{ItemError, MAX_NAME_CHARS, MAX_PACKAGE_CHARS, MAX_SKU_CHARS, MAX_SOURCE_CHARS, check_item};
pub use name::name_key;
pub use puzzle::{Attachment, Correction, MAX_PHOTOS_PER_CALL, Photo, Puzzle};
pub use status::{DayPlayers, JobRun, MissingPhoto, Status};
pub use totals::DayTotals;

/// Part of a long list, which `?after=<next>` continues. The Worker calls `rows` by the list's own name.
#[derive(Debug, serde::Deserialize)]
pub struct Page<Row> {
    #[serde(alias = "puzzles", alias = "totals", alias = "photos")]
    pub rows: Vec<Row>,
    pub next: Option<String>,
}

/// The largest body of an admin call, in bytes.
pub const MAX_BODY_BYTES: usize = 2 << 20;
