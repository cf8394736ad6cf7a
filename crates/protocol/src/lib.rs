//! What the Worker, the operator's command and the editors' page say to each other. `docs/api.md` lists the routes.

mod editors;
mod extras;
mod first_guesses;
pub mod frames;
mod import;
mod item;
mod name;
mod needs;
mod puzzle;
mod settings;
mod status;
mod totals;

pub use editors::{Action, Editor, Invitation, MAX_EDITOR_CHARS};
pub use extras::{Extras, MAX_CLUE_CHARS, MAX_CLUES, MAX_NOTE_CHARS, Picture};
pub use first_guesses::FirstGuesses;
pub use import::{Change, Commit, Label, MAX_CHANGES, MAX_CHUNK_CHANGES, MAX_PUZZLES, chunks};
pub use item::{
    ItemError, MAX_NAME_CHARS, MAX_PACKAGE_CHARS, MAX_SKU_CHARS, MAX_SOURCE_CHARS, check_item, holds_price,
};
pub use name::name_key;
pub use needs::{Need, SHORT_RUNWAY};
pub use puzzle::{Attachment, Basis, Correction, MAX_PHOTOS_PER_CALL, Photo, Puzzle};
pub use settings::Settings;
pub use status::{DayPlayers, JobRun, MissingPhoto, Status};
pub use totals::DayTotals;

/// Part of a long list, which `?after=<next>` continues. The Worker calls `rows` by the list's own name.
#[derive(Debug, serde::Deserialize)]
pub struct Page<Row> {
    #[serde(alias = "puzzles", alias = "totals", alias = "photos")]
    pub rows: Vec<Row>,
    pub next: Option<String>,
}

/// The largest upload of photos, in bytes.
pub const MAX_UPLOAD_BYTES: usize = 2 << 20;
/// A caller sends no more than this at once, unless it is one photo. The Worker must hash it within its CPU limit.
pub const UPLOAD_BATCH_BYTES: usize = 600_000;
/// The largest body of any other admin call. Parsing and storing more would take over half of a request's CPU time.
pub const MAX_JSON_BYTES: usize = 128 << 10;
