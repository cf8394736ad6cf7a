//! X-wing, swordfish and jellyfish: so many lines that hold a digit in just as many crossing lines.

use super::{Report, Step, subsets::locked_sets};
use crate::{
    Cell, Digits,
    explanation::because,
    geometry::{House, Houses},
    position::Position,
};

pub fn find<const SIZE: usize>(position: &Position, report: Report) {
    along(position, SIZE, Houses::ROWS, Cell::column, report);
    along(position, SIZE, Houses::COLUMNS, Cell::row, report);
}

fn along(position: &Position, size: usize, lines: Houses, crossing: fn(Cell) -> House, report: Report) {
    for digit in Digits::ALL.iter() {
        let options =
            lines.iter().map(|line| (line.into(), position.places_in(line, digit).iter().map(crossing).collect()));
        locked_sets(options, size, Houses::len, &mut |base: Houses, cover| {
            let Some(effect) = position.removal(digit.into(), cover.cells() - base.cells()) else { return };
            report(
                Step::new(base, base.cells() & position.places(digit), digit, effect),
                because!("fish", digit, base, cover),
            );
        });
    }
}
