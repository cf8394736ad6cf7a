//! What the Worker and the operator's command say to each other. `docs/api.md` lists the routes.

pub mod frames;
mod import;
mod item;
mod puzzle;
mod status;

pub use import::{Change, Commit, Committed, LeftOut, MAX_CHANGES, MAX_CHUNK_CHANGES, Refusal};
pub use item::{ItemError, MAX_NAME_CHARS, MAX_PACKAGE_CHARS, MAX_SOURCE_CHARS, check_item, item_key};
pub use puzzle::{Attachment, Correction, MAX_PHOTOS_PER_CALL, Photo, Puzzle, PuzzlePage};
pub use status::{DayPlayers, JobRun, MissingPhoto, Status};

/// The largest body of an admin call, in bytes.
pub const MAX_BODY_BYTES: usize = 2 << 20;
