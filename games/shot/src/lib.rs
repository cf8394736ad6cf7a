//! Pull a Shot: hold to pour, and let go so that the last drips land on the target weight.
//!
//! Everything is a function of how long the button was held, in integers, so a result depends on neither the frame
//! rate nor the device. Times are milliseconds and weights milligrams until the scale rounds them to [`Tenths`].

#[cfg(feature = "browser")]
mod browser;
mod flow;
mod order;
#[cfg(feature = "server")]
mod server;
mod set;
mod shot;
mod tasting;
mod tenths;

pub use flow::{Flow, SETTLE_MS};
pub use order::Order;
#[cfg(feature = "server")]
pub use server::GAME;
pub use set::{Ending, ROUNDS, Seed, Set};
pub use shot::{Grade, LONGEST_MS, Pour, SHORTEST_MS, Shot, Stop, TIME_WINDOW};
pub use tasting::Note;
pub use tenths::Tenths;
