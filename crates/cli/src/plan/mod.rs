//! Works out what an import will change. Pure: the bank and the time are arguments.
//!
//! Dated rows claim their days first. Undated rows then claim days on which their item already stands. An unclaimed
//! day is given up when a dated row moved its item away, or when pruning. Last, the remaining rows take the free days.

mod items;
mod matching;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, HashSet};

use bank::{Problem, Problems, Row, Slot};
use protocol::{Attachment, Change, ItemError, Puzzle, Refusal, check_item, item_key};
use rules::{Day, Schedule, Timestamp};

use self::items::{ItemId, Items};
use crate::list::{List, PhotoFile};

#[derive(Clone, Copy)]
pub struct Terms {
    pub now: Timestamp,
    pub schedule: Schedule,
    pub prune: bool,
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
    pub unlisted: usize,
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
}

impl Step<'_> {
    pub fn change(&self) -> Change {
        match self.after.clone() {
            None => Change::Remove(self.date),
            Some(Puzzle { date, name, package, source, photo, .. }) if self.kind == Kind::Photo => {
                Change::Attach(Attachment { date, item_key: item_key(&name, package.as_deref()), source, photo })
            }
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
        let items = Items::new(list, bank);
        let unclaimed = bank.iter().map(|puzzle| (puzzle.date, puzzle)).collect();
        let mut planner = Planner { terms, items, unclaimed, taken: HashSet::new(), plan: Plan::default() };
        let arrivals = planner.place_dated(dated(&list.rows, terms.schedule)?);
        let newcomers = planner.match_undated(list.rows.iter().filter(|row| row.slot == Slot::Any).collect());
        let vacated = planner.vacate(arrivals);
        planner.fill(newcomers, vacated);
        let mut plan = planner.plan;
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

fn dated(rows: &[Row], schedule: Schedule) -> Result<BTreeMap<Day, &Row>, Problems> {
    let (mut days, mut problems) = (BTreeMap::<Day, &Row>::new(), Vec::new());
    for row in rows {
        let day = match row.slot {
            Slot::Any => continue,
            Slot::Date(day) => Some(day),
            Slot::Number(number) => schedule.day_of(number),
        };
        let cause = match day.map(|day| (day, days.insert(day, row))) {
            Some((_, None)) => continue,
            Some((day, Some(other))) => format!("row {} also asks for {day}", other.line),
            None => "that puzzle would fall after the year 9999".into(),
        };
        problems.push(Problem { row: Some(row.line), column: Some("date".into()), cause });
    }
    if problems.is_empty() { Ok(days) } else { Err(Problems(problems)) }
}

struct Planner<'a> {
    terms: Terms,
    items: Items<'a>,
    /// The bank's days that no row has claimed yet.
    unclaimed: BTreeMap<Day, &'a Puzzle>,
    /// The days that rows have claimed.
    taken: HashSet<Day>,
    plan: Plan<'a>,
}

impl<'a> Planner<'a> {
    /// Returns how many new days each item was given.
    fn place_dated(&mut self, rows: BTreeMap<Day, &'a Row>) -> HashMap<ItemId, usize> {
        let mut arrivals = HashMap::new();
        for (date, row) in rows {
            let (item, occupant) = (self.items.of_row(row), self.unclaimed.get(&date).copied());
            match occupant {
                Some(puzzle) if self.items.of_puzzle(puzzle) == item => self.update(row, puzzle),
                _ if self.place(row, date, occupant) => *arrivals.entry(item).or_default() += 1,
                _ => {}
            }
        }
        arrivals
    }

    /// Returns the rows that found no day, in the file's order.
    fn match_undated(&mut self, rows: Vec<&'a Row>) -> Vec<&'a Row> {
        let (pairs, mut newcomers) = matching::pair(&self.items, rows, self.unclaimed.clone(), self.terms.now);
        for (row, puzzle) in pairs {
            self.update(row, puzzle);
        }
        newcomers.sort_by_key(|row| row.line);
        newcomers
    }

    /// Returns the open days that are given up. A refused row's item keeps its day, even when pruning.
    fn vacate(&mut self, mut arrivals: HashMap<ItemId, usize>) -> BTreeMap<Day, &'a Puzzle> {
        let refused: HashSet<_> = self.plan.left_out.iter().map(|(row, _)| self.items.of_row(row)).collect();
        let mut vacated = BTreeMap::new();
        for &puzzle in self.unclaimed.values() {
            let item = self.items.of_puzzle(puzzle);
            if self.lock(puzzle).is_some() || refused.contains(&item) {
                continue;
            }
            let moves = arrivals.entry(item).or_default();
            if *moves > 0 || self.terms.prune {
                *moves = moves.saturating_sub(1);
                vacated.insert(puzzle.date, puzzle);
            } else {
                self.plan.unlisted += 1;
            }
        }
        self.unclaimed.retain(|date, _| !vacated.contains_key(date));
        vacated
    }

    fn fill(&mut self, rows: Vec<&'a Row>, mut vacated: BTreeMap<Day, &'a Puzzle>) {
        let mut date = self.terms.now.day().max(self.terms.schedule.first_day());
        for row in rows {
            while self.taken.contains(&date) || self.unclaimed.contains_key(&date) {
                date = date.plus(1);
            }
            if self.place(row, date, vacated.get(&date).copied()) {
                vacated.remove(&date);
            }
        }
        let removal =
            |(date, before)| Step { date, kind: Kind::Remove, before: Some(before), after: None, upload: None };
        self.plan.steps.extend(vacated.into_iter().map(removal));
    }

    /// Gives `row` a day that its item does not have, unless a rule forbids it.
    fn place(&mut self, row: &'a Row, date: Day, before: Option<&'a Puzzle>) -> bool {
        let (after, upload) = self.items.puzzle_for(row, date, None);
        let is_over = |day: Day| day.is_over(self.terms.now);
        let published = self.items.last_day_of(row).filter(|last| is_over(*last) && !is_over(date));
        let refusal = fault(&after)
            .or((date < self.terms.schedule.first_day()).then_some(Reason::Day(date, Refusal::BeforeFirst)))
            .or(before.and_then(|before| self.lock(before)))
            .or(published.map(Reason::Published));
        if let Some(reason) = refusal {
            self.plan.left_out.push((row, reason));
            return false;
        }
        self.claim(date);
        let kind = if before.is_some() { Kind::Replace } else { Kind::Add };
        self.plan.steps.push(Step { date, kind, before, after: Some(after), upload });
        true
    }

    /// Brings a day up to date with the row for its item.
    fn update(&mut self, row: &'a Row, before: &'a Puzzle) {
        let date = before.date;
        self.claim(date);
        let (after, upload) = self.items.puzzle_for(row, date, Some(before));
        let with_new_photo = Puzzle { source: after.source.clone(), photo: after.photo.clone(), ..before.clone() };
        let is_edited = after != with_new_photo;
        let step = |kind, after| Step { date, kind, before: Some(before), after: Some(after), upload };
        let is_played = row.slot == Slot::Any && date.is_over(self.terms.now);
        match fault(&after).or(is_played.then_some(Reason::Published(date))).or(self.lock(before)).filter(|_| is_edited)
        {
            Some(reason) => self.plan.left_out.push((row, reason)),
            None if is_edited => return self.plan.steps.push(step(Kind::Edit, after)),
            None => {}
        }
        if (upload.is_some() || with_new_photo != *before) && !before.withdrawn {
            self.plan.steps.push(step(Kind::Photo, with_new_photo));
        } else if !is_edited && is_played {
            self.plan.played.push((row, date));
        } else if !is_edited {
            self.plan.unchanged += 1;
        }
    }

    fn claim(&mut self, date: Day) {
        self.unclaimed.remove(&date);
        self.taken.insert(date);
    }

    /// Why this day's item and price cannot change.
    fn lock(&self, puzzle: &Puzzle) -> Option<Reason> {
        let frozen = puzzle.date.is_frozen(self.terms.now).then_some(Reason::Day(puzzle.date, Refusal::Frozen));
        puzzle.withdrawn.then_some(Reason::Withdrawn(puzzle.date)).or(frozen)
    }
}

fn fault(puzzle: &Puzzle) -> Option<Reason> {
    check_item(&puzzle.name, puzzle.package.as_deref(), puzzle.price_cents).err().map(Reason::Item)
}
