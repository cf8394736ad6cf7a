//! Empties the cells of a full grid while it keeps one solution.
//!
//! Emptying a cell only ever adds solutions, so a cell that must stay now must stay for good, and one pass is enough.
//! The solution is known, so the question at each cell is only whether another digit could stand there. Two cheap
//! tests answer most cells before the solver is asked.

use crate::{
    Cell, Cells, Digit, Digits, Grid,
    solver::{Lead, Solver},
};

/// Tries the cells in `order` until only `fewest` givens are left, and returns the givens.
pub fn carve(solution: &Grid, order: &[Cell], fewest: usize) -> Cells {
    let mut carving = Carving::new(solution);
    let mut left = 81;
    for (cell, digit) in order.iter().filter_map(|&cell| Some((cell, solution[cell]?))) {
        if left > fewest && carving.try_to_empty(cell, digit) {
            left -= 1;
        }
    }
    carving.kept
}

struct Carving {
    lead: Lead,
    solution: [Cells; 9],
    kept: Cells,
    /// For each digit, the peers of its givens.
    blocked: [Cells; 9],
}

impl Carving {
    fn new(solution: &Grid) -> Self {
        let cells = solution.cells_by_digit();
        Self { lead: solution.into(), solution: cells, kept: Cells::ALL, blocked: cells.map(|own| Cells::ALL - own) }
    }

    fn try_to_empty(&mut self, cell: Cell, digit: Digit) -> bool {
        let before = (self.kept, self.blocked[digit.index()]);
        self.kept -= cell;
        self.blocked[digit.index()] = (self.solution[digit.index()] & self.kept).iter().map(Cell::peers).collect();
        let unique = self.is_single(cell, digit) || !(self.can_swap(cell, digit) || self.can_differ(cell, digit));
        if !unique {
            (self.kept, self.blocked[digit.index()]) = before;
        }
        unique
    }

    /// Whether the givens put `digit` straight back, as a hidden or a naked single.
    fn is_single(&self, cell: Cell, digit: Digit) -> bool {
        let elsewhere = Cells::ALL - self.kept - self.blocked[digit.index()] - cell;
        cell.houses().iter().any(|house| !house.cells().overlaps(elsewhere))
            || self.blocked.iter().filter(|blocked| blocked.overlaps(cell.into())).count() == 8
    }

    /// Whether `digit` can trade places with another digit, around a loop of empty cells through `cell`.
    fn can_swap(&self, cell: Cell, digit: Digit) -> bool {
        (Digits::ALL - digit).iter().any(|other| {
            let both = self.solution[digit.index()] | self.solution[other.index()];
            let mut swapped = Cells::from(cell);
            let mut reached = cell.peers() & both;
            while !reached.is_empty() && !reached.overlaps(self.kept) {
                swapped |= reached;
                reached = (reached.iter().map(Cell::peers).collect::<Cells>() & both) - swapped;
            }
            reached.is_empty()
        })
    }

    fn can_differ(&self, cell: Cell, digit: Digit) -> bool {
        let mut solver = Solver::new(&self.solution.map(|cells| cells & self.kept), &self.blocked);
        solver.forbid(cell, digit);
        solver.count(1, &self.lead) == 1
    }
}
