//! A board part-way through solving, with its candidates both by cell and by digit.

use crate::{Cell, Cells, Digit, Digits, Effect, Grid, geometry::House};

#[derive(Clone)]
pub struct Position {
    open: Cells,
    candidates: [Digits; 81],
    places: [Cells; 9],
    placed: [Cells; 9],
}

impl Position {
    pub fn new(grid: &Grid) -> Self {
        let mut position =
            Self { open: Cells::ALL, candidates: [Digits::ALL; 81], places: [Cells::ALL; 9], placed: [Cells::NONE; 9] };
        for (cell, digit) in grid.filled() {
            position.place(cell, digit);
        }
        position
    }

    /// The empty cells.
    pub fn open(&self) -> Cells {
        self.open
    }

    /// The digits that `cell` may take: none, once it is filled.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.candidates[cell.index()]
    }

    /// The empty cells that may take `digit`.
    pub fn places(&self, digit: Digit) -> Cells {
        self.places[digit.index()]
    }

    pub fn places_in(&self, house: House, digit: Digit) -> Cells {
        self.places(digit) & house.cells()
    }

    /// The cells that already hold `digit`.
    pub fn placed(&self, digit: Digit) -> Cells {
        self.placed[digit.index()]
    }

    /// The cells with exactly `count` candidates, from one to three.
    pub fn cells_with(&self, count: usize) -> Cells {
        let mut at_least = [Cells::ALL, Cells::NONE, Cells::NONE, Cells::NONE, Cells::NONE];
        for places in self.places {
            for tally in (1..at_least.len()).rev() {
                at_least[tally] |= at_least[tally - 1] & places;
            }
        }
        at_least[count] - at_least[count + 1]
    }

    /// The effect of ruling `digits` out of `cells`, unless none of them is a candidate there.
    pub fn removal(&self, digits: Digits, cells: Cells) -> Option<Effect> {
        let cells = cells & digits.iter().map(|digit| self.places(digit)).collect();
        let digits = digits & cells.iter().map(|cell| self.candidates(cell)).collect();
        (!cells.is_empty()).then_some(Effect::Remove(digits, cells))
    }

    pub fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Place(digit, cell) => self.place(cell, digit),
            Effect::Remove(digits, cells) => digits.iter().for_each(|digit| self.remove(digit, cells)),
        }
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        self.open -= cell;
        self.placed[digit.index()] |= cell;
        self.candidates[cell.index()] = Digits::NONE;
        self.places = self.places.map(|places| places & self.open);
        self.remove(digit, cell.peers());
    }

    fn remove(&mut self, digit: Digit, cells: Cells) {
        for cell in (self.places(digit) & cells).iter() {
            self.candidates[cell.index()] -= digit;
        }
        self.places[digit.index()] -= cells;
    }
}
