//! Two cells with two candidates each, one of which must take the digit they share.

use super::{Report, Step};
use crate::{Cell, Cells, Digit, Fact, explanation::because, geometry::Houses, position::Position};

pub fn xy(position: &Position, report: Report) {
    pivoted(position, 2, &mut |pivot, wings, digit| {
        let options = position.candidates(pivot);
        if !options.contains(digit)
            && let Some(effect) = position.removal(digit.into(), wings.common_peers())
        {
            report(
                Step::new(Houses::NONE, wings | pivot, options | digit, effect),
                because!("xy_wing", pivot, wings = Fact::Either(wings), digit),
            );
        }
    });
}

pub fn xyz(position: &Position, report: Report) {
    pivoted(position, 3, &mut |pivot, wings, digit| {
        let options = position.candidates(pivot);
        if let Some(effect) = position.removal(digit.into(), (wings | pivot).common_peers()) {
            report(
                Step::new(Houses::NONE, wings | pivot, options, effect),
                because!("xyz_wing", pivot, wings = Fact::Either(wings), digit),
            );
        }
    });
}

/// Finds a pivot with `count` candidates that sees two wings, XZ and YZ, and has no candidate besides X, Y and Z.
fn pivoted(position: &Position, count: usize, found: &mut dyn FnMut(Cell, Cells, Digit)) {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(count).iter() {
        for (a, b) in two_of(pairs & pivot.peers()) {
            let (left, right) = (position.candidates(a), position.candidates(b));
            if let Some(digit) = (left & right).only()
                && position.candidates(pivot) | digit == left | right
            {
                found(pivot, Cells::from(a) | b, digit);
            }
        }
    }
}

pub fn w(position: &Position, report: Report) {
    for (a, b) in two_of(position.cells_with(2)).filter(|&(a, b)| position.candidates(a) == position.candidates(b)) {
        let (wings, options) = (Cells::from(a) | b, position.candidates(a));
        for linked in options.iter() {
            let other = options - linked;
            let Some(effect) = position.removal(other, wings.common_peers()) else { continue };
            let seen = (a.peers() | b.peers()) - wings;
            for house in Houses::ALL.iter() {
                let places = position.places_in(house, linked);
                if !places.is_empty() && places.is_within(seen) {
                    report(
                        Step::new(house, wings | places, options, effect),
                        because!("w_wing", wings, linked, house, other),
                    );
                }
            }
        }
    }
}

fn two_of(cells: Cells) -> impl Iterator<Item = (Cell, Cell)> {
    cells.iter().flat_map(move |b| cells.iter().take_while(move |&a| a != b).map(move |a| (a, b)))
}
