//! A cell with one digit left, or a digit with one place left.

use super::{Effect, Report, Step};
use crate::{Cells, Digits, explanation::because, geometry::Houses, position::Position};

pub fn last_cell(position: &Position, report: Report) {
    for house in Houses::ALL.iter() {
        if let Some(cell) = (house.cells() & position.open()).only()
            && let Some(digit) = position.candidates(cell).only()
        {
            report(
                Step::new(house, Cells::NONE, digit, Effect::Place(digit, cell)),
                because!("last_cell", house, digit),
            );
        }
    }
}

pub fn hidden_in_box(position: &Position, report: Report) {
    hidden(position, Houses::BOXES, report);
}

pub fn hidden_in_line(position: &Position, report: Report) {
    hidden(position, Houses::LINES, report);
}

fn hidden(position: &Position, houses: Houses, report: Report) {
    for house in houses.iter() {
        for digit in Digits::ALL.iter() {
            let Some(cell) = position.places_in(house, digit).only() else { continue };
            let others = (house.cells() & position.open()) - cell;
            let blockers = position.placed(digit).iter().filter(|placed| placed.peers().overlaps(others));
            report(
                Step::new(house, blockers.collect(), digit, Effect::Place(digit, cell)),
                because!("hidden_single", house, digit, cell),
            );
        }
    }
}

pub fn naked(position: &Position, report: Report) {
    for cell in position.cells_with(1).iter() {
        let Some(digit) = position.candidates(cell).only() else { continue };
        let houses = Houses::from_iter(cell.houses());
        report(
            Step::new(houses, cell.peers() - position.open(), digit, Effect::Place(digit, cell)),
            because!("naked_single", digit, cell),
        );
    }
}
