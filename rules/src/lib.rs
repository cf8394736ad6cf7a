#![doc = include_str!("../README.md")]

mod calendar;
mod currency;
mod judge;
mod money;
mod round;
mod schedule;
mod share;
mod text;
mod typed;

pub use calendar::{DateError, Day, Timestamp};
pub use currency::{Currency, UnknownCurrency};
pub use judge::{Band, Direction, Feedback, WinningRange, judge, winning_range};
pub use money::Cents;
pub use round::{MAX_GUESSES, PlayError, Round, Secret, Status};
pub use schedule::{PuzzleNumber, Schedule};
pub use share::{Edition, share_text};
pub use typed::{DecimalMark, PriceError};
