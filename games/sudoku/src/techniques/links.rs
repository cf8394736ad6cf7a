//! Two strong links on one digit, joined end to end.
//!
//! A *strong link* splits a digit's places in a house into two ends, one of which must hold it. If the near ends of
//! two links see each other, they cannot both hold it, so one of the far ends does. The named techniques differ only
//! in the houses they use and in whether an end may be a group of cells.

use super::{Report, Step};
use crate::{
    Cell, Cells, Digit, Digits, Fact,
    explanation::because,
    geometry::{House, Houses},
    position::Position,
};

#[derive(Clone, Copy)]
struct Link {
    house: House,
    near: Cells,
    far: Cells,
}

impl Link {
    fn is_plain(&self) -> bool {
        self.near.only().is_some() && self.far.only().is_some()
    }

    fn is_in(&self, houses: Houses) -> bool {
        houses.contains(self.house)
    }
}

pub fn skyscraper(position: &Position, report: Report) {
    let is_shape = |a: &Link, b: &Link| {
        let base = (a.near | b.near).common_houses() & Houses::LINES;
        a.is_in(Houses::ROWS) == b.is_in(Houses::ROWS) && !base.is_empty() && a.is_plain() && b.is_plain()
    };
    joined(position, Houses::LINES, &is_shape, report);
}

pub fn kite(position: &Position, report: Report) {
    let is_shape = |a: &Link, b: &Link| a.is_in(Houses::ROWS) != b.is_in(Houses::ROWS) && a.is_plain() && b.is_plain();
    joined(position, Houses::LINES, &is_shape, report);
}

pub fn empty_rectangle(position: &Position, report: Report) {
    let is_pair =
        |a: &Link, b: &Link| a.is_in(Houses::BOXES) && !a.is_plain() && b.is_in(Houses::LINES) && b.is_plain();
    joined(position, Houses::ALL, &|a, b| is_pair(a, b) || is_pair(b, a), report);
}

/// Every shape that has no name of its own.
pub fn turbot_fish(position: &Position, report: Report) {
    joined(position, Houses::ALL, &|_, _| true, report);
}

fn joined(position: &Position, houses: Houses, is_shape: &dyn Fn(&Link, &Link) -> bool, report: Report) {
    for digit in Digits::ALL.iter() {
        let links = strong_links(position, houses, digit);
        for (index, a) in links.iter().enumerate() {
            let sees_near = a.near.common_peers();
            for b in links[..index].iter().filter(|b| b.near.is_within(sees_near) && b.house != a.house) {
                let ends = a.far | b.far;
                let pattern = ends | a.near | b.near;
                let Some(effect) = position.removal(digit.into(), ends.common_peers() - pattern) else { continue };
                if is_shape(a, b) {
                    report(
                        Step::new(Houses::from(a.house) | b.house, pattern, digit, effect),
                        because!(
                            "links",
                            digit,
                            house = b.house,
                            other = a.house,
                            near = a.near | b.near,
                            ends = Fact::Either(ends),
                            count = Fact::Count(ends.len())
                        ),
                    );
                }
            }
        }
    }
}

/// Every way to cut the places in a house into two ends that each lie within one other house.
fn strong_links(position: &Position, houses: Houses, digit: Digit) -> Vec<Link> {
    let mut links = Vec::new();
    for house in houses.iter() {
        let places = position.places_in(house, digit);
        let crossing = if Houses::BOXES.contains(house) { Houses::LINES } else { Houses::BOXES };
        let cuts = places.iter().flat_map(Cell::houses).collect::<Houses>() & crossing;
        for cut in cuts.iter() {
            let (near, far) = (places & cut.cells(), places - cut.cells());
            if !(far.common_houses() - house).is_empty() {
                links.push(Link { house, near, far });
            }
        }
    }
    links
}
