//! Whether a row may have what it asks for.

use std::collections::{BTreeSet, HashMap, HashSet};

use protocol::Puzzle;
use rules::Day;

use super::Terms;
use crate::{
    Edit, Refusal,
    items::ItemId,
    pairing::Listed,
    refusal::check_item,
    repeats::{Index, Mark, Marked, Marks},
};

pub struct Gate<'a> {
    terms: Terms<'a>,
    marks: &'a Marks,
    published: Index<'a>,
    played: Index<'a>,
    upcoming: Index<'a>,
    /// The puzzles that stay in the bank although the list has no row for their item.
    unlisted: Index<'a>,
    known: HashSet<ItemId>,
    withdrawals: HashMap<ItemId, BTreeSet<Day>>,
}

impl<'a> Gate<'a> {
    pub fn new(bank: &[Marked<'a>], rows: &[Listed], marks: &'a Marks, terms: Terms<'a>) -> Self {
        let listed: HashSet<_> = rows.iter().map(|(_, item)| *item).collect();
        let live = bank.iter().filter(|day| !day.puzzle.withdrawn);
        let stays = |puzzle: &Puzzle| !terms.prune || terms.now.is_frozen(puzzle.date);
        let mut gate = Self {
            terms,
            marks,
            published: Index::published(bank, terms.now),
            played: Index::new(live.clone().filter(|day| terms.now.is_over(day.puzzle.date))),
            upcoming: Index::new(live.clone().filter(|day| !terms.now.is_over(day.puzzle.date))),
            unlisted: Index::new(live.filter(|day| !listed.contains(&day.item) && stays(day.puzzle))),
            known: bank.iter().map(|day| day.item).collect(),
            withdrawals: HashMap::new(),
        };
        bank.iter().filter(|day| day.puzzle.withdrawn).for_each(|day| gate.note_withdrawal(day.item, day.puzzle.date));
        gate
    }

    pub fn note_withdrawal(&mut self, item: ItemId, date: Day) {
        self.withdrawals.entry(item).or_default().insert(date);
    }

    /// The day from which `item` was withdrawn: `date`, or without one, any.
    pub fn withdrawal(&self, item: ItemId, date: Option<Day>) -> Option<Day> {
        let days = self.withdrawals.get(&item)?;
        date.map_or(days.last(), |date| days.get(&date)).copied()
    }

    /// Whether `puzzle` may be written on its date, in place of `occupant`.
    pub fn allows_day(&self, puzzle: &Puzzle, occupant: Option<&Puzzle>) -> Result<(), Refusal> {
        check_item(puzzle)?;
        match puzzle.date {
            date if date < self.terms.schedule.first_day() => Err(Refusal::BeforeFirst(date)),
            date if occupant.is_some() && self.terms.now.is_frozen(date) => Err(Refusal::Frozen(date)),
            _ => Ok(()),
        }
    }

    /// Whether `item` may have a new day, as `puzzle`. `asked` is the date in its row.
    pub fn allows_item(&self, item: ItemId, puzzle: &Puzzle, asked: Option<Day>) -> Result<(), Refusal> {
        if let Some(date) = self.withdrawal(item, asked) {
            return Err(Refusal::Withdrawn(date));
        }
        if self.terms.now.is_over(puzzle.date) {
            return Ok(());
        }
        self.is_unknown(item, puzzle)?;
        let twin = self.unlisted.winner(&self.marks.of(item, puzzle), puzzle.price_cents);
        match twin.filter(|_| !self.known.contains(&item)) {
            Some(twin) => {
                let sku = puzzle.sku.clone().filter(|_| puzzle.sku != twin.sku);
                Err(Refusal::Renamed(twin.date, Edit { sku, ..Edit::between(twin, puzzle) }))
            }
            None => Ok(()),
        }
    }

    /// Whether the day of `item` may become `puzzle`.
    pub fn allows_edit(&self, item: ItemId, puzzle: &Puzzle, edit: Edit) -> Result<(), Refusal> {
        check_item(puzzle)?;
        if self.terms.now.is_frozen(puzzle.date) {
            return Err(Refusal::NeedsCorrection(puzzle.date, edit));
        }
        self.is_unknown(item, puzzle)
    }

    /// An answer that is held back is still known to those who played it. It bars all but the repeats already scheduled.
    fn is_unknown(&self, item: ItemId, puzzle: &Puzzle) -> Result<(), Refusal> {
        let (marks, price) = (self.marks.of(item, puzzle), puzzle.price_cents);
        let scheduled = self.upcoming.winner(&[Mark::Item(item)], price);
        let is_other = |played: &&Puzzle| scheduled.is_none_or(|scheduled| scheduled.item_key != played.item_key);
        let known = self.published.winner(&marks, price).or(self.played.winner(&marks, price).filter(is_other));
        known.map_or(Ok(()), |known| Err(Refusal::Published(known.date)))
    }
}
