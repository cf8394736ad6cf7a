//! Works out what an import, a move or a correction does to the bank.
//!
//! It is pure: the list, the bank and the time are arguments, and the answer is data. A bank is a slice of puzzles in
//! date order, withdrawn ones included. `docs/bank.md` states the rules for operators.

pub mod backup;
mod correct;
pub mod effects;
pub mod figures;
mod holds;
mod import;
mod items;
mod list;
mod pairing;
mod plan;
mod refusal;
mod repeats;
mod shift;

pub use correct::correct;
pub use import::{Order, Terms, import};
pub use list::{List, PhotoFile};
pub use plan::{Kind, LeftOut, Plan, Step, Upload};
pub use refusal::{Edit, Refusal};
pub use shift::{bring_back, shift};
