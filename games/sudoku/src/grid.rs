//! A board as it is printed: 81 digits and blanks, which need not obey the rules.

use std::{
    fmt::{self, Write},
    ops::{Index, IndexMut},
    str::FromStr,
};

use crate::{Cell, Cells, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("a board has 81 cells, not {0}")]
    Length(usize),
    #[error("character {0} is not a digit or a dot")]
    Symbol(usize),
}

/// Written row by row, with 0 for a blank. A dot also reads as a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    pub const EMPTY: Self = Self([None; 81]);

    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        (0..).zip(&self.0).filter_map(|(cell, digit)| Some((Cell(cell), (*digit)?)))
    }

    /// Where each digit stands.
    pub(crate) fn cells_by_digit(&self) -> [Cells; 9] {
        let mut cells = [Cells::NONE; 9];
        for (cell, digit) in self.filled() {
            cells[digit.index()] |= cell;
        }
        cells
    }

    pub(crate) fn keeping(mut self, kept: Cells) -> Self {
        for cell in (Cells::ALL - kept).iter() {
            self[cell] = None;
        }
        self
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        if let Some(index) = text.chars().position(|symbol| !matches!(symbol, '0'..='9' | '.')) {
            return Err(GridError::Symbol(index + 1));
        }
        let symbols: [u8; 81] = text.as_bytes().try_into().map_err(|_| GridError::Length(text.len()))?;
        Ok(Self(symbols.map(|symbol| Digit::new(symbol.saturating_sub(b'0')))))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|digit| f.write_char(char::from(b'0' + digit.map_or(0, Digit::value))))
    }
}
