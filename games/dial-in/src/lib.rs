//! Daily Dial-In: six tries at an espresso's dose, yield and time.
//!
//! The daily game and practice share everything but the source of a recipe's three draws. The Worker takes them from
//! a keyed hash, so that no browser can work the answer out; practice takes them from a public seed.

#[cfg(feature = "browser")]
mod browser;
mod deal;
mod hint;
mod judge;
mod recipe;
#[cfg(feature = "server")]
mod server;
mod share;

pub use hint::Hint;
pub use judge::{Band, Feedback, Mark};
pub use recipe::{Field, GuessError, Recipe};
use rules::{Day, Schedule};
#[cfg(feature = "server")]
pub use server::GAME;
pub use share::share_rows;

/// #1 is 2026-10-15.
pub const SCHEDULE: Schedule = Schedule::starting(Day::from_epoch_days(20_741));
