//! Solves as a person would, always by the simplest technique that makes progress, and records the hardest.
//!
//! Each round applies *every* step that the technique finds in the position as it stood. Taking only the first would
//! make the grade depend on scanning order, because one step can spoil the pattern of another (a unique rectangle,
//! for one). This way a relabelled, shuffled or transposed board passes through the very same rounds.

use crate::{
    Cell, Cells, Grid, Level, Step, Technique,
    position::Position,
    solver::{Lead, Solver},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// The techniques finish it. A board with no blank has no hardest.
    Solved {
        hardest: Option<Technique>,
    },
    /// It has one solution, but the techniques run out.
    Beyond,
    Multiple,
    /// It has no solution.
    Invalid,
}

impl Grade {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Solved { hardest } => Some(hardest.map_or(Level::Quick, Technique::level)),
            Self::Beyond | Self::Multiple | Self::Invalid => None,
        }
    }
}

pub fn grade(grid: &Grid) -> Grade {
    steps(grid, |_, _| {})
}

/// Grades `grid`, showing `watch` each step on the way.
pub fn steps(grid: &Grid, mut watch: impl FnMut(Technique, Step)) -> Grade {
    let givens = grid.cells_by_digit();
    let blocked: [Cells; 9] = givens.map(|cells| cells.iter().map(Cell::peers).collect());
    if givens.iter().zip(blocked).any(|(cells, blocked)| cells.overlaps(blocked)) {
        return Grade::Invalid;
    }
    match Solver::new(&givens, &blocked).count(2, &Lead::default()) {
        0 => Grade::Invalid,
        1 => climb(Position::new(grid), Level::Expert, &mut watch),
        _ => Grade::Multiple,
    }
}

/// Grades a position that has one solution, using no technique above `ceiling`.
pub(crate) fn climb(mut position: Position, ceiling: Level, watch: &mut dyn FnMut(Technique, Step)) -> Grade {
    let mut hardest = None;
    while !position.open().is_empty() {
        let mut ladder = Technique::ladder().take_while(|technique| technique.level() <= ceiling);
        let Some(used) = ladder.find(|&technique| round(&mut position, technique, watch) > 0) else {
            return Grade::Beyond;
        };
        hardest = hardest.max(Some(used));
    }
    Grade::Solved { hardest }
}

/// Whether hidden singles in boxes finish the board, with at least `moves` of them on offer in every round.
pub(crate) fn keeps_moves_open(mut position: Position, moves: usize) -> bool {
    while let open @ 1.. = position.open().len() {
        if round(&mut position, Technique::BoxSingle, &mut |_, _| {}) < moves.min(open) {
            return false;
        }
    }
    true
}

/// Applies all that `technique` finds, and returns how many steps that was.
fn round(position: &mut Position, technique: Technique, watch: &mut dyn FnMut(Technique, Step)) -> usize {
    let mut count = 0;
    technique.find(&position.clone(), &mut |step, _| {
        watch(technique, step);
        position.apply(step.effect);
        count += 1;
    });
    count
}
