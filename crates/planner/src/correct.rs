//! Corrects a puzzle on any day. A name or sku changes on every day of its item, and a price on that day alone.

use protocol::{Correction, Puzzle, name_key};
use rules::{Day, LiveDays};

use crate::{
    Edit, Refusal, holds,
    refusal::check_item,
    repeats::{Index, marked},
};

pub fn correct(bank: &[Puzzle], date: Day, edit: &Edit, now: LiveDays) -> Result<Correction, Refusal> {
    let before = marked(bank);
    let this =
        before.iter().find(|day| day.puzzle.date == date && !day.puzzle.withdrawn).ok_or(Refusal::Empty(date))?;
    let name = edit.name.clone().unwrap_or_else(|| this.puzzle.name.clone());
    let package = edit.package.clone().or_else(|| this.puzzle.package.clone()).filter(|package| !package.is_empty());
    let is_renamed = (&name, &package) != (&this.puzzle.name, &this.puzzle.package);

    let (mut outcome, mut dates) = (bank.to_vec(), Vec::new());
    for (puzzle, day) in
        outcome.iter_mut().zip(&before).filter(|(puzzle, day)| day.item == this.item && !puzzle.withdrawn)
    {
        if puzzle.date == date {
            puzzle.price_cents = edit.price.unwrap_or(puzzle.price_cents);
        }
        puzzle.sku = edit.sku.clone().or(puzzle.sku.take());
        if is_renamed {
            (puzzle.name, puzzle.package) = (name.clone(), package.clone());
            let key = puzzle.name_key();
            puzzle.former_keys.push(day.puzzle.name_key());
            puzzle.former_keys.retain(|former| *former != key);
            dates.push(puzzle.date);
        }
        check_item(puzzle)?;
    }

    let after = marked(&outcome);
    let (was_known, is_known) = (Index::published(&before, now), Index::published(&after, now));
    for (old, new) in
        before.iter().zip(&after).filter(|(old, new)| old.puzzle != new.puzzle && !now.is_over(old.puzzle.date))
    {
        if let (None, Some(known)) =
            (was_known.winner(&old.marks, old.puzzle.price_cents), is_known.winner(&new.marks, new.puzzle.price_cents))
        {
            return Err(Refusal::Published(known.date));
        }
    }

    // The labels are made after the renaming, which leaves its days with the key of the new name.
    let renamed = |puzzle: &Puzzle| match dates.binary_search(&puzzle.date) {
        Ok(_) => Puzzle { item_key: Some(name_key(&name, package.as_deref())), ..puzzle.clone() },
        Err(_) => puzzle.clone(),
    };
    let labels =
        holds::labels(&bank.iter().map(renamed).collect::<Vec<_>>(), &outcome, holds::keys(bank, &outcome, now));
    Ok(Correction {
        name,
        package,
        price_cents: edit.price,
        currency: edit.currency,
        dates: Some(dates),
        labels,
        attachment: None,
        basis: None,
    })
}
