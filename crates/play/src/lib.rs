//! Signed progress, and the moves and results of every game of six guesses at a secret.

mod moves;
pub mod results;
pub mod routes;
pub mod token;
mod wire;

pub use moves::{CORRECTION_MARK, Finish, GuessingGame, Moves, Puzzle, Stats};
pub use wire::parse_body;
