//! UTC days and instants in the years 0 to 9999, each with exactly one spelling.
//!
//! The spellings are fixed-width, and are read and written here directly: a general date formatter would be
//! most of the time of a guess and most of the size of a game's wasm.

use std::str::FromStr;

use chrono::{Datelike, NaiveDate};

use crate::text::as_text;

const DAY_MILLIS: i64 = 86_400_000;
const FIRST_DAY: i32 = -719_528;
const LAST_DAY: i32 = 2_932_896;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a real UTC date like 2026-10-15, or an instant like 2026-10-15T12:00:00.000Z")]
pub struct DateError;

/// A UTC calendar day, written `2026-10-15`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(i32);

impl Day {
    /// The day so many days after 1970-01-01, held within the years 0 to 9999.
    pub const fn from_epoch_days(days: i32) -> Self {
        Self(if days < FIRST_DAY {
            FIRST_DAY
        } else if days > LAST_DAY {
            LAST_DAY
        } else {
            days
        })
    }

    pub fn from_ymd(year: i32, month: u32, day: u32) -> Option<Self> {
        let days = NaiveDate::from_ymd_opt(year, month, day)?.to_epoch_days();
        (FIRST_DAY..=LAST_DAY).contains(&days).then_some(Self(days))
    }

    pub const fn epoch_days(self) -> i32 {
        self.0
    }

    pub fn ymd(self) -> (i32, u32, u32) {
        let date = NaiveDate::from_epoch_days(self.0).unwrap_or_default();
        (date.year(), date.month(), date.day())
    }

    /// Monday is 0 and Sunday 6.
    pub const fn weekday(self) -> u32 {
        (self.0 + 3).rem_euclid(7) as u32
    }

    #[must_use]
    pub const fn plus(self, days: i32) -> Self {
        Self::from_epoch_days(self.0.saturating_add(days))
    }

    pub const fn days_since(self, earlier: Self) -> i32 {
        self.0 - earlier.0
    }

    /// 00:00 UTC on this day.
    pub const fn start(self) -> Timestamp {
        Timestamp(self.0 as i64 * DAY_MILLIS)
    }

    fn ascii(self) -> [u8; 10] {
        let (year, month, day) = self.ymd();
        write(b"dddd-dd-dd", [year as u32, month, day])
    }
}

impl FromStr for Day {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let [year, month, day] = read(b"dddd-dd-dd", text)?;
        Self::from_ymd(year as i32, month, day).ok_or(DateError)
    }
}

/// An instant, to the millisecond, written `2026-10-15T12:00:00.000Z`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp(i64);

impl Timestamp {
    /// The instant so many milliseconds after 1970 began, held within the years 0 to 9999.
    pub fn from_millis(millis: i64) -> Self {
        Self(millis.clamp(Day(FIRST_DAY).start().0, Day(LAST_DAY).start().0 + DAY_MILLIS - 1))
    }

    pub const fn millis(self) -> i64 {
        self.0
    }

    pub const fn day(self) -> Day {
        Day(self.0.div_euclid(DAY_MILLIS) as i32)
    }

    #[must_use]
    pub fn plus_millis(self, millis: i64) -> Self {
        Self::from_millis(self.0.saturating_add(millis))
    }

    #[must_use]
    pub fn plus_minutes(self, minutes: i32) -> Self {
        self.plus_millis(i64::from(minutes) * 60_000)
    }

    fn ascii(self) -> [u8; 24] {
        let (year, month, day) = self.day().ymd();
        let time = self.0.rem_euclid(DAY_MILLIS) as u32;
        write(INSTANT, [year as u32, month, day, time / 3_600_000, time / 60_000 % 60, time / 1000 % 60, time % 1000])
    }
}

const INSTANT: &[u8; 24] = b"dddd-dd-ddTdd:dd:dd.dddZ";

impl FromStr for Timestamp {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let [year, month, day, hour @ 0..24, minute @ 0..60, second @ 0..60, milli] = read(INSTANT, text)? else {
            return Err(DateError);
        };
        let day = Day::from_ymd(year as i32, month, day).ok_or(DateError)?;
        Ok(day.start().plus_millis(i64::from(((hour * 60 + minute) * 60 + second) * 1000 + milli)))
    }
}

as_text!(Day, "a date like 2026-10-15");
as_text!(Timestamp, "an instant like 2026-10-15T12:00:00.000Z");

/// The numbers in `text`, one for each run of `d` in `pattern`.
fn read<const N: usize>(pattern: &[u8], text: &str) -> Result<[u32; N], DateError> {
    let mut numbers = [0; N];
    let mut field = 0;
    if text.len() != pattern.len() {
        return Err(DateError);
    }
    for (&expected, byte) in pattern.iter().zip(text.bytes()) {
        match (expected, numbers.get_mut(field)) {
            (b'd', Some(number)) if byte.is_ascii_digit() => *number = *number * 10 + u32::from(byte - b'0'),
            (mark, _) if mark != b'd' && mark == byte => field += 1,
            _ => return Err(DateError),
        }
    }
    Ok(numbers)
}

/// `pattern` with each run of `d` replaced by the next of `numbers`.
fn write<const LEN: usize, const N: usize>(pattern: &[u8; LEN], numbers: [u32; N]) -> [u8; LEN] {
    let mut text = *pattern;
    for (run, mut number) in text.split_mut(|&byte| byte != b'd').zip(numbers) {
        for digit in run.iter_mut().rev() {
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
        }
    }
    text
}
