//! Patterns that would give a board two solutions, and so cannot come about.

use super::{Effect, Report, Step};
use crate::{
    Cell, Cells, Digits, Fact,
    explanation::{Reason, because},
    geometry::Houses,
    position::Position,
};

/// Four empty cells in two rows, two columns and two boxes cannot all end as the same two digits, which could swap.
///
/// The *floor* is two corners in one line with just those digits, and the *roof* is the other two.
pub fn rectangle(position: &Position, report: Report) {
    let pairs = position.cells_with(2);
    for corner in pairs.iter() {
        let digits = position.candidates(corner);
        let possible: Cells = digits.iter().map(|digit| position.places(digit)).collect();
        let exact: Cells = pairs.iter().filter(|&cell| position.candidates(cell) == digits).collect();
        if !exact.overlaps(corner.peers()) {
            continue;
        }
        for opposite in (possible - corner.row().cells() - corner.column().cells()).iter() {
            let sides = [Cell::at(corner.row(), opposite.column()), Cell::at(opposite.row(), corner.column())];
            let corners = Cells::from_iter(sides) | corner | opposite;
            let in_two_boxes = (corners & corner.block().cells()).len() == 2;
            if in_two_boxes && corners.is_within(possible) && sides.iter().any(|&side| exact.contains(side)) {
                break_rectangle(position, corners, corners - exact, digits, report);
            }
        }
    }
}

fn break_rectangle(position: &Position, corners: Cells, roof: Cells, digits: Digits, report: Report) {
    let mut conclude = |removed: Digits, cells: Cells, reason: Reason| {
        if let Some(effect) = position.removal(removed, cells) {
            report(Step::new(Houses::NONE, corners, digits, effect), reason);
        }
    };
    if roof.only().is_some() {
        return conclude(digits, roof, because!("rectangle_one", corners, digits, roof));
    }
    let extras = roof.iter().map(|cell| position.candidates(cell)).collect::<Digits>() - digits;
    if let Some(extra) = extras.only() {
        conclude(
            extras,
            roof.common_peers(),
            because!("rectangle_extra", corners, digits, roof = Fact::Either(roof), extra),
        );
    }
    for house in roof.common_houses().iter() {
        for needed in digits.iter().filter(|&digit| position.places_in(house, digit) == roof) {
            let other = digits - needed;
            conclude(other, roof, because!("rectangle_linked", corners, digits, roof, needed, house, other));
        }
    }
}

/// A board where every cell has two candidates, and every digit two places in each house, has no solution or several.
/// When one candidate is all that keeps the board from that, it is true.
pub fn grave(position: &Position, report: Report) {
    let Some(cell) = (position.open() - position.cells_with(2)).only() else { return };
    if position.candidates(cell).len() != 3 {
        return;
    }
    for digit in position.candidates(cell).iter() {
        let is_paired = |other| {
            let places = if other == digit { position.places(other) - cell } else { position.places(other) };
            Houses::ALL.iter().all(|house| matches!((places & house.cells()).len(), 0 | 2))
        };
        if Digits::ALL.iter().all(is_paired) {
            report(
                Step::new(cell.row(), position.places_in(cell.row(), digit), digit, Effect::Place(digit, cell)),
                because!("grave", digit, cell),
            );
        }
    }
}
