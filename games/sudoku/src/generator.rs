//! From a code to its board: fill a grid, carve it, and start again until it grades at the code's level.

use chance::Rng;

use crate::{Cell, Code, Digits, Grid, Level, carve::carve, grader, position::Position};

/// The fewest moves that a Quick board keeps open, until fewer cells than that are left.
const QUICK_OPEN_MOVES: usize = 4;

/// A board with exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Grid,
    pub solution: Grid,
}

impl Puzzle {
    pub fn from_code(code: Code) -> Self {
        let mut rng = code.rng();
        loop {
            let puzzle = Self::carved(&mut rng, fewest_givens(code.level()));
            if puzzle.suits(code.level()) {
                return puzzle;
            }
        }
    }

    /// An ungraded board from which no given can be taken.
    pub fn minimal(rng: &mut Rng) -> Self {
        Self::carved(rng, 0)
    }

    fn carved(rng: &mut Rng, fewest_givens: usize) -> Self {
        let solution = full_grid(rng);
        let mut order: [Cell; 81] = std::array::from_fn(|index| Cell(index as u8));
        rng.shuffle(&mut order);
        Self { givens: solution.keeping(carve(&solution, &order, fewest_givens)), solution }
    }

    fn suits(&self, level: Level) -> bool {
        let start = Position::new(&self.givens);
        grader::climb(start.clone(), level, &mut |_, _| {}).level() == Some(level)
            && (level != Level::Quick || grader::keeps_moves_open(start, QUICK_OPEN_MOVES))
    }
}

/// The two gentle levels stop carving early, which makes them shorter as well as simpler.
const fn fewest_givens(level: Level) -> usize {
    match level {
        Level::Quick => 40,
        Level::Easy => 32,
        Level::Normal | Level::Hard | Level::Expert => 0,
    }
}

/// Fills the cells in reading order, each with a random digit that fits, and backs up from dead ends.
fn full_grid(rng: &mut Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    let mut used = [Digits::NONE; 27];
    let mut tried = [Digits::NONE; 81];
    let mut cell = Cell(0);
    while cell.index() < 81 {
        let houses = cell.houses().map(|house| house.index());
        if let Some(abandoned) = grid[cell] {
            houses.iter().for_each(|&house| used[house] -= abandoned);
        }
        let fitting = houses.iter().fold(Digits::ALL - tried[cell.index()], |fitting, &house| fitting - used[house]);
        grid[cell] = fitting.iter().nth(rng.below(fitting.len() as u32) as usize);
        if let Some(digit) = grid[cell] {
            houses.iter().for_each(|&house| used[house] |= digit);
            tried[cell.index()] |= digit;
            cell.0 += 1;
        } else {
            tried[cell.index()] = Digits::NONE;
            cell.0 -= 1;
        }
    }
    grid
}
