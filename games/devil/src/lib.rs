//! Daily Devil: a one-screen platformer whose level betrays you.
//!
//! A [`Level`] comes from the date. A [`World`] is one life in it, stepped 120 times a second in integers, so
//! the browser and the Worker reach the same end from the same [`Tape`] of inputs.

pub mod bot;
#[cfg(feature = "browser")]
mod browser;
mod door;
mod geometry;
mod level;
mod player;
mod preview;
mod score;
#[cfg(feature = "server")]
mod server;
mod tape;
mod traps;
pub mod tuning;
mod world;

pub use level::{Level, SCHEDULE};
pub use player::{Input, Steer};
pub use preview::{PREVIEW_HEIGHT, PREVIEW_WIDTH, preview_png};
pub use score::{Score, ScoreError, tenths};
#[cfg(feature = "server")]
pub use server::GAME;
pub use tape::{MAX_BATCH, MAX_TAPE_BYTES, MAX_TICKS, Tape, TapeError, replay_clear, replay_deaths};
pub use traps::TrapKind;
pub use world::{Cause, Death, Ending, World};
