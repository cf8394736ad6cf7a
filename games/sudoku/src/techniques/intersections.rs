//! A digit that one house confines to the three cells it shares with another.

use super::{Report, Step};
use crate::{Digits, explanation::because, geometry::Houses, position::Position};

pub fn pointing(position: &Position, report: Report) {
    confined(position, Houses::BOXES, report);
}

pub fn claiming(position: &Position, report: Report) {
    confined(position, Houses::LINES, report);
}

fn confined(position: &Position, houses: Houses, report: Report) {
    for house in houses.iter() {
        for digit in Digits::ALL.iter() {
            let places = position.places_in(house, digit);
            for other in (places.common_houses() - house).iter() {
                let Some(effect) = position.removal(digit.into(), other.cells() - places) else { continue };
                report(
                    Step::new(Houses::from(house) | other, places, digit, effect),
                    because!("confined", digit, house, other),
                );
            }
        }
    }
}
