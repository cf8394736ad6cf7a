//! A life as the keys that were held, and its replay.
//!
//! A tape is written as runs, each a letter and a count of ticks: `l`eft, `r`ight or `n`either, in capitals while
//! jump is held. `r40R36r12` runs, jumps and runs on. Nothing moves before the first key, so a tape starts there.

use std::{fmt, str::FromStr};

use crate::{Death, Ending, Input, Level, Steer, World, tuning::TICKS_PER_SECOND};

/// The longest life, and the most that one request may ask to have replayed: 200 seconds.
pub const MAX_TICKS: u32 = 200 * TICKS_PER_SECOND;
/// The longest written tape, which leaves room for a token in a request.
pub const MAX_TAPE_BYTES: usize = 6000;
/// The most deaths in one request.
pub const MAX_BATCH: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TapeError {
    #[error("That recording cannot be read.")]
    Unreadable,
    #[error("Send at most 200 seconds of play at a time.")]
    TooLong,
    #[error("Send from 1 to 50 deaths at a time.")]
    BatchSize,
    #[error("That recording stops before its life ends on this day's level.")]
    Unfinished,
    #[error("That recording goes on after its life ends on this day's level.")]
    Overrun,
    #[error("That recording ends in a death, not at the door.")]
    NotAClear,
    #[error("That recording ends at the door, not in a death.")]
    NotADeath,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    runs: Vec<(Input, u32)>,
    ticks: u32,
    bytes: usize,
}

impl Tape {
    /// Adds a tick, unless it is idle and the tape has not begun.
    pub fn record(&mut self, input: Input) {
        match self.runs.last_mut() {
            Some((held, count)) if *held == input => {
                self.bytes += ((*count + 1).ilog10() - count.ilog10()) as usize;
                *count += 1;
            }
            None if input == Input::default() => return,
            _ => {
                self.runs.push((input, 1));
                self.bytes += 2;
            }
        }
        self.ticks += 1;
    }

    pub const fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Whether one more tick might make it too long to send.
    pub const fn is_full(&self) -> bool {
        self.ticks >= MAX_TICKS || self.bytes + 2 > MAX_TAPE_BYTES
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.runs.iter().flat_map(|&(input, count)| std::iter::repeat_n(input, count as usize))
    }

    /// How the life ends, which it must do on the tape's last tick.
    pub fn replay(&self, level: &Level) -> Result<Ending, TapeError> {
        let mut world = World::new(level);
        let mut inputs = self.inputs();
        let ending = inputs.find_map(|input| world.step(input)).ok_or(TapeError::Unfinished)?;
        if inputs.next().is_some() { Err(TapeError::Overrun) } else { Ok(ending) }
    }
}

/// The ticks that a clear took.
pub fn replay_clear(level: &Level, tape: &str) -> Result<u32, TapeError> {
    let tape: Tape = tape.parse()?;
    match tape.replay(level)? {
        Ending::Cleared => Ok(tape.ticks),
        Ending::Died(_) => Err(TapeError::NotAClear),
    }
}

/// Where each life of a batch died. The batch is measured before any of it is played.
pub fn replay_deaths(level: &Level, tapes: &[impl AsRef<str>]) -> Result<Vec<Death>, TapeError> {
    if !(1..=MAX_BATCH).contains(&tapes.len()) {
        return Err(TapeError::BatchSize);
    }
    let tapes = tapes.iter().map(|tape| tape.as_ref().parse()).collect::<Result<Vec<Tape>, _>>()?;
    if tapes.iter().map(Tape::ticks).sum::<u32>() > MAX_TICKS {
        return Err(TapeError::TooLong);
    }
    let death = |tape: &Tape| match tape.replay(level)? {
        Ending::Died(death) => Ok(death),
        Ending::Cleared => Err(TapeError::NotADeath),
    };
    tapes.iter().map(death).collect()
}

impl fmt::Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.runs.iter().try_for_each(|&(input, count)| {
            let letter = match input.steer {
                Steer::Left => 'l',
                Steer::Neutral => 'n',
                Steer::Right => 'r',
            };
            write!(f, "{}{count}", if input.jump { letter.to_ascii_uppercase() } else { letter })
        })
    }
}

/// Accepts only what `Display` writes, so a life has one spelling.
impl FromStr for Tape {
    type Err = TapeError;

    fn from_str(text: &str) -> Result<Self, TapeError> {
        if text.len() > MAX_TAPE_BYTES {
            return Err(TapeError::TooLong);
        }
        let mut tape = Self { bytes: text.len(), ..Self::default() };
        for run in text.as_bytes().chunk_by(|_, next| next.is_ascii_digit()) {
            let (input, count) = read_run(run).ok_or(TapeError::Unreadable)?;
            if input == tape.runs.last().map_or_else(Input::default, |&(held, _)| held) {
                return Err(TapeError::Unreadable);
            }
            tape.ticks = tape.ticks.saturating_add(count);
            tape.runs.push((input, count));
        }
        match tape.ticks {
            0 => Err(TapeError::Unreadable),
            1..=MAX_TICKS => Ok(tape),
            _ => Err(TapeError::TooLong),
        }
    }
}

fn read_run(run: &[u8]) -> Option<(Input, u32)> {
    let [letter, digits @ ..] = run else { return None };
    let steer = match letter.to_ascii_lowercase() {
        b'l' => Steer::Left,
        b'n' => Steer::Neutral,
        b'r' => Steer::Right,
        _ => return None,
    };
    let count = digits.iter().fold(0u32, |count, digit| count.saturating_mul(10).saturating_add((digit - b'0').into()));
    matches!(digits, [b'1'..=b'9', ..]).then_some((Input { steer, jump: letter.is_ascii_uppercase() }, count))
}
