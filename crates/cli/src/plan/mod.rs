//! Works out what an import will change. Pure: the bank and the time are arguments.

mod items;
mod lookalikes;
mod matching;
mod planner;
mod renames;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use bank::{Problems, Row, Slot};
use protocol::{Attachment, Change, ItemError, Puzzle, Refusal};
use rules::{Day, Schedule, Timestamp};

use crate::list::{List, PhotoFile};

#[derive(Clone, Copy)]
pub struct Terms {
    pub now: Timestamp,
    pub schedule: Schedule,
    pub prune: bool,
}

impl Terms {
    /// The day that `row` asks for, if it asks for one that exists.
    fn day_of(self, row: &Row) -> Option<Day> {
        match row.slot {
            Slot::Any => None,
            Slot::Date(day) => Some(day),
            Slot::Number(number) => self.schedule.day_of(number),
        }
    }

    /// Why this day's item and price cannot change.
    fn lock(self, puzzle: &Puzzle) -> Option<Reason> {
        let frozen = puzzle.date.is_frozen(self.now).then_some(Reason::Day(puzzle.date, Refusal::Frozen));
        puzzle.withdrawn.then_some(Reason::Withdrawn(puzzle.date)).or(frozen)
    }
}

#[derive(Default)]
pub struct Plan<'a> {
    /// In date order, one at most for a day.
    pub steps: Vec<Step<'a>>,
    /// In row order.
    pub left_out: Vec<(&'a Row, Reason)>,
    /// Undated rows that agree with a puzzle that is over, and so are not scheduled again.
    pub played: Vec<(&'a Row, Day)>,
    pub unchanged: usize,
    /// Open days that no row speaks of, and that stay.
    pub unlisted: Vec<&'a Puzzle>,
}

pub struct Step<'a> {
    pub date: Day,
    pub kind: Kind,
    pub before: Option<&'a Puzzle>,
    pub after: Option<Puzzle>,
    /// The file that is to become `after`'s photo.
    pub upload: Option<&'a PhotoFile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Add,
    /// The same item, with another price or spelling.
    Edit,
    /// Only the photo changes, which a frozen day allows.
    Photo,
    Replace,
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Item(ItemError),
    Day(Day, Refusal),
    Withdrawn(Day),
    Published(Day),
    /// The row is probably this day's item under a new name.
    Renamed(Day),
    /// This day's item keeps it, because its own row is left out.
    Kept(Day),
}

impl Step<'_> {
    pub fn change(&self) -> Change {
        match self.after.clone() {
            None => Change::Remove(self.date),
            Some(puzzle) if self.kind == Kind::Photo => Change::Attach(Attachment {
                item_key: puzzle.key(),
                date: puzzle.date,
                source: puzzle.source,
                photo: puzzle.photo,
            }),
            Some(puzzle) => Change::Put(puzzle),
        }
    }

    /// Whether something that the bank holds is lost.
    pub fn overwrites(&self) -> bool {
        self.before.is_some_and(|before| self.kind != Kind::Photo || before.source.is_some() || before.photo.is_some())
    }
}

impl<'a> Plan<'a> {
    /// `bank` is in date order. Fails when two rows ask for one day.
    pub fn new(list: &'a List, bank: &'a [Puzzle], terms: Terms) -> Result<Self, Problems> {
        let mut plan = planner::plan(list, bank, terms)?;
        plan.steps.sort_by_key(|step| step.date);
        plan.left_out.sort_by_key(|(row, _)| row.line);
        plan.played.sort_by_key(|(row, _)| row.line);
        Ok(plan)
    }

    /// The bank as it will be, in date order.
    pub fn outcome<'b>(&'b self, bank: &'b [Puzzle]) -> Vec<&'b Puzzle> {
        let mut days: BTreeMap<_, _> = bank.iter().map(|puzzle| (puzzle.date, Some(puzzle))).collect();
        days.extend(self.steps.iter().map(|step| (step.date, step.after.as_ref())));
        days.into_values().flatten().collect()
    }
}
