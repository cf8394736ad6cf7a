#![doc = include_str!("../README.md")]
#![allow(clippy::disallowed_methods, reason = "the UTC shorthands are defined here")]

mod calendar;
mod currency;
mod judge;
mod money;
mod round;
mod schedule;
mod share;
mod sign;
mod text;
mod time;
mod typed;

pub use calendar::{Calendar, GRACE_MINUTES, LiveDays};
pub use currency::{Currency, UnknownCurrency};
pub use judge::{Band, Direction, Feedback, WinningRange, judge, winning_range};
pub use money::Cents;
pub use round::{MAX_GUESSES, PlayError, Round, Secret, Status};
pub use schedule::{PuzzleNumber, Schedule};
pub use share::{Edition, share_rows, share_text};
pub use sign::Sign;
pub use time::{DateError, Day, Timestamp};
pub use typed::{DecimalMark, PriceError};
