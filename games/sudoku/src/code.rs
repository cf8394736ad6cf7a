//! Codes like `N4F7-K2QX`: a level's letter, then a 35-bit seed in Crockford base 32.

#![deny(clippy::indexing_slicing)]

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use chance::Rng;
use rules::Day;

use crate::Level;

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SEED_SYMBOLS: usize = 7;
const SEED_BITS: usize = 5 * SEED_SYMBOLS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("A code has eight letters and digits, like N4F7-K2QX.")]
    Length,
    #[error("A code starts with its level: Q, E, N, H or X.")]
    Level,
    #[error("A code has only digits and letters, and never a U.")]
    Symbol,
}

/// The name of one board. Every level and seed has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    level: Level,
    seed: u64,
}

impl Code {
    /// Keeps the low 35 bits of `seed`.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self { level, seed: seed % (1 << SEED_BITS) }
    }

    /// Everyone's puzzle on `day`. The week climbs from Easy on Monday to Expert at the weekend.
    pub fn daily(day: Day) -> Self {
        let level = match day.weekday() {
            0 | 1 => Level::Easy,
            2 | 3 => Level::Normal,
            4 => Level::Hard,
            _ => Level::Expert,
        };
        Self::new(level, Rng::from_text(&format!("sudoku:{day}")).next_u64())
    }

    pub const fn level(self) -> Level {
        self.level
    }

    pub(crate) const fn rng(self) -> Rng {
        Rng::new((self.level as u64) << SEED_BITS | self.seed)
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut symbols = text.chars().filter(|&typed| !is_separator(typed)).map(read_symbol);
        if symbols.clone().take(SEED_SYMBOLS + 2).count() != SEED_SYMBOLS + 1 {
            return Err(CodeError::Length);
        }
        let level = symbols.next().and_then(Level::from_letter).ok_or(CodeError::Level)?;
        let seed = symbols
            .try_fold(0, |seed, symbol| Some(seed << 5 | ALPHABET.chars().position(|known| known == symbol)? as u64));
        Ok(Self { level, seed: seed.ok_or(CodeError::Symbol)? })
    }
}

/// Spaces, the hyphen, and the dashes that phones and word processors turn it into.
fn is_separator(typed: char) -> bool {
    typed.is_whitespace() || matches!(typed, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn read_symbol(typed: char) -> char {
    match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        symbol => symbol,
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.level.letter())?;
        for place in (0..SEED_SYMBOLS).rev() {
            if place == 3 {
                f.write_char('-')?;
            }
            f.write_char(ALPHABET.chars().nth((self.seed >> (5 * place) & 31) as usize).ok_or(fmt::Error)?)?;
        }
        Ok(())
    }
}
