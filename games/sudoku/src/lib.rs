//! Sudoku, graded by the hardest technique that a person needs and shared by an eight-character code.
//!
//! ```
//! use rollover_sudoku::{Code, Level, Puzzle, grade};
//!
//! let code: Code = "n4f7 k2qx".parse()?;
//! let puzzle = Puzzle::from_code(code);
//! assert_eq!(code.to_string(), "N4F7-K2QX");
//! assert_eq!(grade(&puzzle.givens).level(), Some(Level::Normal));
//! # Ok::<(), rollover_sudoku::CodeError>(())
//! ```
//!
//! A code names its board for ever. That board depends on the draws in `generator` and on which boards the
//! techniques can finish, but not on how the solver searches or in which order a technique reports its steps.

#![allow(clippy::indexing_slicing, reason = "the Worker runs only `code`, `level` and `server`")]

#[cfg(feature = "browser")]
mod browser;
mod carve;
mod code;
mod explanation;
mod generator;
mod geometry;
mod grader;
mod grid;
mod hint;
mod level;
mod position;
#[cfg(feature = "server")]
mod server;
mod sets;
mod sheet;
mod solver;
mod techniques;

pub use code::{Code, CodeError};
pub use explanation::{Explanation, Fact};
pub use generator::Puzzle;
pub use geometry::{Cell, Cells, House, Houses};
pub use grader::{Grade, grade, steps};
pub use grid::{Grid, GridError};
pub use hint::{Advice, Hint};
pub use level::Level;
#[cfg(feature = "server")]
pub use server::GAME;
pub use sets::{Digit, Digits};
pub use sheet::{Marks, Sheet};
pub use techniques::{Effect, Step, Technique};
