//! A backtracking solver that settles 27 cells at a time.
//!
//! A *band* is three rows, and its candidates for one digit fit in 27 bits. The digit takes one cell in each of the
//! band's rows and one in each of its boxes, so it must follow one of the six ways to pair rows with boxes. A few
//! table look-ups keep only the cells that some pairing can use, which finds hidden singles and locked candidates
//! together. Mispredicted branches cost more than arithmetic here, so each round first marks every band that has
//! changed and then settles them all without a branch.

use std::array;

use crate::{Cell, Cells, Digit, Grid};

const BAND: u32 = (1 << 27) - 1;
const ROW: u32 = 0o777;
/// Multiplies a set of columns into all three rows of a band.
const EVERY_ROW: u32 = 0o001_001_001;

/// One mask for each band, and a fourth that is always zero, so that the compiler can use vector registers.
type Bands = [u32; 4];

fn bands(cells: Cells) -> Bands {
    [cells.0 as u32 & BAND, (cells.0 >> 27) as u32 & BAND, (cells.0 >> 54) as u32, 0]
}

/// Tabulates a function of nine bits.
macro_rules! table {
    ($name:ident: $entry:ty = $function:ident) => {
        static $name: [$entry; 512] = {
            let mut table = [0; 512];
            let mut bits = 0;
            while bits < 512 {
                table[bits] = $function(bits as u32) as $entry;
                bits += 1;
            }
            table
        };
    };
}

table!(BOXES_REACHED: u8 = boxes_reached);
table!(PAIRABLE: u32 = pairable);
table!(CLAIMED_COLUMNS: u32 = claimed_columns);
table!(LONE: u16 = lone);

/// Which of its three boxes a row's cells lie in.
const fn boxes_reached(row: u32) -> u32 {
    (row & 0o7 != 0) as u32 | ((row & 0o70 != 0) as u32) << 1 | ((row & 0o700 != 0) as u32) << 2
}

/// The cells that some pairing of rows with boxes can use, given the boxes that each row reaches.
const fn pairable(reached: u32) -> u32 {
    const PAIRINGS: [[u32; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut cells = 0;
    let mut index = 0;
    while index < PAIRINGS.len() {
        let [top, middle, bottom] = PAIRINGS[index];
        if reached >> top & reached >> (3 + middle) & reached >> (6 + bottom) & 1 == 1 {
            cells |= 7 << (3 * top) | 7 << (9 + 3 * middle) | 7 << (18 + 3 * bottom);
        }
        index += 1;
    }
    cells
}

/// Of the columns that a band's candidates lie in, those alone in their box, which the other bands cannot use.
const fn claimed_columns(columns: u32) -> u32 {
    (lone(columns & 0o7) | lone(columns & 0o70) | lone(columns & 0o700)) * EVERY_ROW
}

const fn lone(bits: u32) -> u32 {
    if bits.is_power_of_two() { bits } else { 0 }
}

fn rows(band: u32) -> [usize; 3] {
    [band & ROW, band >> 9 & ROW, band >> 18 & ROW].map(|row| row as usize)
}

struct Contradiction;

#[derive(Clone)]
pub struct Solver {
    /// For each digit, the cells that may hold it. Those that another digit has taken are dropped lazily.
    candidates: [Bands; 9],
    /// `candidates` as they were when last settled.
    settled: [Bands; 9],
    placed: [Bands; 9],
    open: Bands,
}

impl Solver {
    /// `givens` holds each digit's cells, and `blocked` their peers. No given may be blocked.
    pub fn new(givens: &[Cells; 9], blocked: &[Cells; 9]) -> Self {
        Self {
            candidates: blocked.map(|blocked| bands(Cells::ALL - blocked)),
            settled: [[0; 4]; 9],
            placed: givens.map(bands),
            open: bands(Cells::ALL - givens.iter().copied().collect::<Cells>()),
        }
    }

    pub fn forbid(&mut self, cell: Cell, digit: Digit) {
        self.candidates[digit.index()][cell.index() / 27] &= !(1 << (cell.0 % 27));
    }

    /// Counts solutions, up to `limit`. Where there is a choice it first tries the digit that `lead` has there.
    pub fn count(mut self, limit: u32, lead: &Lead) -> u32 {
        let mut found = 0;
        while found < limit {
            let Ok(pairs) = self.propagate() else { break };
            let Some((band, cell)) = self.cell_to_guess(pairs) else { return found + 1 };
            let choices = self.digits_at(band, cell);
            let led = choices & lead.0[band][cell.trailing_zeros() as usize];
            let digit = if led == 0 { choices } else { led }.trailing_zeros() as usize;
            let mut guess = self.clone();
            guess.force(digit, band, cell);
            found += guess.count(limit - found, lead);
            self.candidates[digit][band] &= !cell;
        }
        found
    }

    /// Draws every cheap conclusion, and returns the open cells that are left with two candidates.
    fn propagate(&mut self) -> Result<Bands, Contradiction> {
        loop {
            self.settle_changed()?;
            let [mut once, mut twice, mut thrice] = [[0; 4]; 3];
            for candidates in &self.candidates {
                for band in 0..4 {
                    thrice[band] |= twice[band] & candidates[band];
                    twice[band] |= once[band] & candidates[band];
                    once[band] |= candidates[band];
                }
            }
            if once != [BAND, BAND, BAND, 0] {
                return Err(Contradiction);
            }
            let singles: Bands = array::from_fn(|band| self.open[band] & !twice[band]);
            if singles == [0; 4] {
                return Ok(array::from_fn(|band| twice[band] & !thrice[band]));
            }
            self.force_singles(singles);
        }
    }

    fn settle_changed(&mut self) -> Result<(), Contradiction> {
        loop {
            let mut changed = self.drop_taken();
            if changed == 0 {
                return Ok(());
            }
            while changed != 0 {
                let index = changed.trailing_zeros() as usize;
                changed &= changed - 1;
                self.settle(index % 9, index / 9)?;
            }
        }
    }

    /// Drops the cells that other digits have taken. Bit `9 * band + digit` of the result marks a change.
    fn drop_taken(&mut self) -> u32 {
        let mut changed = [0; 4];
        for digit in 0..9 {
            for (band, changed) in changed.iter_mut().enumerate() {
                self.candidates[digit][band] &= self.open[band] | self.placed[digit][band];
                *changed |= u32::from(self.candidates[digit][band] != self.settled[digit][band]) << digit;
            }
        }
        changed[0] | changed[1] << 9 | changed[2] << 18 | changed[3]
    }

    fn settle(&mut self, digit: usize, band: usize) -> Result<(), Contradiction> {
        let cells = self.candidates[digit][band] & (self.open[band] | self.placed[digit][band]);
        let [top, middle, bottom] = rows(cells).map(|row| usize::from(BOXES_REACHED[row]));
        let cells = cells & PAIRABLE[(top | middle << 3 | bottom << 6) % 512];
        if cells == 0 {
            return Err(Contradiction);
        }
        let [top, middle, bottom] = rows(cells);
        let claimed = CLAIMED_COLUMNS[top | middle | bottom];
        let placed = u32::from(LONE[top]) | u32::from(LONE[middle]) << 9 | u32::from(LONE[bottom]) << 18;
        for other in &mut self.candidates[digit][..3] {
            *other &= !claimed;
        }
        self.candidates[digit][band] = cells;
        self.settled[digit][band] = cells;
        self.placed[digit][band] = placed;
        self.open[band] &= !placed;
        Ok(())
    }

    fn force_singles(&mut self, singles: Bands) {
        for (band, mut cells) in singles.into_iter().enumerate().take(3) {
            while cells != 0 {
                let cell = cells.isolate_lowest_one();
                cells ^= cell;
                // An earlier single may have taken this cell's one digit. The next round finds the cell empty.
                if let digit @ 0..9 = self.digits_at(band, cell).trailing_zeros() as usize {
                    self.force(digit, band, cell);
                }
            }
        }
    }

    /// Leaves `digit` only `cell` in that cell's row.
    fn force(&mut self, digit: usize, band: usize, cell: u32) {
        self.candidates[digit][band] &= cell | !(ROW << (cell.trailing_zeros() / 9 * 9));
    }

    fn digits_at(&self, band: usize, cell: u32) -> u16 {
        (0..9).fold(0, |digits, digit| digits | u16::from(self.candidates[digit][band] & cell != 0) << digit)
    }

    /// A band and one bit of it: a cell with two candidates, failing that any open cell.
    fn cell_to_guess(&self, pairs: Bands) -> Option<(usize, u32)> {
        let cells = if pairs == [0; 4] { self.open } else { pairs };
        let band = (0..3).find(|&band| cells[band] != 0)?;
        Some((band, cells[band] & cells[band].wrapping_neg()))
    }
}

/// A grid to steer guesses by. A second solution usually differs from the first in only a few cells.
#[derive(Default)]
pub struct Lead([[u16; 27]; 3]);

impl From<&Grid> for Lead {
    fn from(grid: &Grid) -> Self {
        let mut lead = Self::default();
        for (cell, digit) in grid.filled() {
            lead.0[cell.index() / 27][cell.index() % 27] = 1 << digit.0;
        }
        lead
    }
}
