//! Pairs, triples and quads: so many cells of a house that share just as many digits.

use super::{Report, Step};
use crate::{Cells, Digits, explanation::because, geometry::Houses, position::Position};

pub fn naked<const SIZE: usize>(position: &Position, report: Report) {
    for house in Houses::ALL.iter() {
        let open = house.cells() & position.open();
        let options = open.iter().map(|cell| (cell.into(), position.candidates(cell)));
        locked_sets(options, SIZE, Digits::len, &mut |cells: Cells, digits| {
            let Some(effect) = position.removal(digits, open - cells) else { return };
            report(Step::new(house, cells, digits, effect), because!("naked_set", cells, digits, house));
        });
    }
}

pub fn hidden<const SIZE: usize>(position: &Position, report: Report) {
    for house in Houses::ALL.iter() {
        let options = Digits::ALL.iter().map(|digit| (digit.into(), position.places_in(house, digit)));
        locked_sets(options, SIZE, Cells::len, &mut |digits: Digits, cells| {
            let Some(effect) = position.removal(Digits::ALL - digits, cells) else { return };
            report(Step::new(house, cells, digits, effect), because!("hidden_set", cells, digits, house));
        });
    }
}

/// Given up to nine items and the options of each, finds every `size` items that have only `size` options between them.
pub(super) fn locked_sets<Items, Options>(
    items: impl Iterator<Item = (Items, Options)>,
    size: usize,
    len: impl Fn(Options) -> usize,
    found: &mut dyn FnMut(Items, Options),
) where
    Items: Set,
    Options: Set,
{
    let mut small = [Default::default(); 9];
    let mut count = 0;
    for item in items.filter(|&(_, options)| (2..=size).contains(&len(options))) {
        small[count] = item;
        count += 1;
    }
    extend(&small[..count], size, Default::default(), &|options| len(options) <= size, found);
}

fn extend<Items: Set, Options: Set>(
    rest: &[(Items, Options)],
    wanted: usize,
    (chosen, shared): (Items, Options),
    fits: &impl Fn(Options) -> bool,
    found: &mut dyn FnMut(Items, Options),
) {
    if wanted == 0 {
        return found(chosen, shared);
    }
    for (index, &(item, options)) in rest.iter().enumerate().take((rest.len() + 1).saturating_sub(wanted)) {
        if fits(shared | options) {
            extend(&rest[index + 1..], wanted - 1, (chosen | item, shared | options), fits, found);
        }
    }
}

pub(super) trait Set: Copy + Default + std::ops::BitOr<Output = Self> {}
impl<T: Copy + Default + std::ops::BitOr<Output = T>> Set for T {}
