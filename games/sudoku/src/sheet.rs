//! What a player has written on a board, and the one set of candidates that follows from it.
//!
//! A digit that the player writes only hides that note in its peers, so erasing a mistake brings the notes back.

use crate::{Advice, Cell, Cells, Digit, Digits, Effect, Grid, Puzzle, Step, position::Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub digit: Option<Digit>,
    /// Pencilled in by the player.
    pub notes: Digits,
    /// Crossed out of the automatic notes, by the player or by a hint.
    pub crossed: Digits,
}

impl Marks {
    /// Browsers store moves as changes to these bits, so the layout is a stored format.
    pub fn to_bits(self) -> u32 {
        u32::from(self.digit.map_or(0, Digit::value)) | u32::from(self.notes.0) << 4 | u32::from(self.crossed.0) << 13
    }

    pub fn from_bits(bits: u32) -> Option<Self> {
        let digits = |shift: u32| Digits((bits >> shift) as u16) & Digits::ALL;
        let marks = Self { digit: Digit::new(bits as u8 & 15), notes: digits(4), crossed: digits(13) };
        (marks.to_bits() == bits).then_some(marks)
    }
}

#[derive(Clone)]
pub struct Sheet {
    pub puzzle: Puzzle,
    /// Whether every candidate is shown as a note, and the player only crosses them out.
    pub automatic: bool,
    marks: [Marks; 81],
}

impl Sheet {
    pub fn new(puzzle: Puzzle) -> Self {
        let given = |index| Marks { digit: puzzle.givens[Cell(index as u8)], ..Marks::default() };
        Self { puzzle, automatic: false, marks: std::array::from_fn(given) }
    }

    pub fn at(&self, cell: Cell) -> Marks {
        self.marks[cell.index()]
    }

    /// Says whether it could: a given never changes.
    pub fn set(&mut self, cell: Cell, marks: Marks) -> bool {
        let is_free = self.puzzle.givens[cell].is_none();
        if is_free {
            self.marks[cell.index()] = marks;
        }
        is_free
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        Cells::ALL.iter().for_each(|cell| grid[cell] = self.at(cell).digit);
        grid
    }

    fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().filter_map(|cell| self.at(cell).digit).collect()
    }

    pub fn clashes(&self, cell: Cell) -> bool {
        self.at(cell).digit.is_some_and(|digit| self.digits_in(cell.peers()).contains(digit))
    }

    /// The digits that no peer holds.
    pub fn fitting(&self, cell: Cell) -> Digits {
        if self.at(cell).digit.is_some() { Digits::NONE } else { Digits::ALL - self.digits_in(cell.peers()) }
    }

    /// The digits that can be noted. By hand, even one that a given rules out can be.
    fn notable(&self, cell: Cell) -> Digits {
        if self.automatic || self.at(cell).digit.is_some() {
            return self.fitting(cell);
        }
        Digits::ALL - self.digits_in(cell.peers().iter().filter(|&peer| self.puzzle.givens[peer].is_none()).collect())
    }

    /// The notes that the player sees.
    pub fn notes(&self, cell: Cell) -> Digits {
        let Marks { notes, crossed, .. } = self.at(cell);
        self.notable(cell) & if self.automatic { Digits::ALL - crossed } else { notes }
    }

    /// What a hint reasons from, and draws. Many players note only some candidates, so a digit that is not noted is
    /// ruled out only once every empty cell has notes.
    pub(crate) fn position(&self) -> Position {
        let mut position = Position::new(&self.grid());
        let is_noted_in_full = position.open().iter().all(|cell| !self.notes(cell).is_empty());
        for cell in position.open().iter() {
            let doubted = if is_noted_in_full { Digits::ALL } else { self.at(cell).crossed };
            position.apply(Effect::Remove(doubted - self.notes(cell), cell.into()));
        }
        position
    }

    pub fn write(&mut self, cell: Cell, digit: Digit) {
        self.set(cell, Marks { digit: Some(digit), ..self.at(cell) });
    }

    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) {
        let mut marks = self.at(cell);
        match (self.notes(cell).contains(digit), self.automatic) {
            _ if !self.notable(cell).contains(digit) => {}
            (true, true) => marks.crossed |= digit,
            (true, false) => marks.notes -= digit,
            (false, true) => marks.crossed -= digit,
            (false, false) => (marks.notes, marks.crossed) = (marks.notes | digit, marks.crossed - digit),
        }
        self.set(cell, marks);
    }

    /// Takes out the digit, which uncovers the notes, or else the notes.
    pub fn erase(&mut self, cell: Cell) {
        let mut marks = self.at(cell);
        match marks.digit.take() {
            Some(_) => {}
            None if self.automatic => marks.crossed = Digits::NONE,
            None => marks.notes = Digits::NONE,
        }
        self.set(cell, marks);
    }

    /// A cell whose candidates change is left with just those as its notes, as the hint drew them.
    pub fn follow(&mut self, advice: Advice) {
        match advice {
            Advice::Erase(cell) => self.erase(cell),
            Advice::Restore(cell) => {
                self.set(cell, Marks { notes: self.fitting(cell), ..Marks::default() });
            }
            Advice::Reveal(digit, cell) | Advice::Deduce(_, Step { effect: Effect::Place(digit, cell), .. }) => {
                self.write(cell, digit);
            }
            Advice::Deduce(_, Step { effect: Effect::Remove(digits, cells), .. }) => {
                let position = self.position();
                for cell in cells.iter() {
                    let (notes, crossed) = (position.candidates(cell) - digits, self.at(cell).crossed | digits);
                    self.set(cell, Marks { digit: None, notes, crossed });
                }
            }
        }
    }
}
