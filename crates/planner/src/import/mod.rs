//! Gives each row of a list its day.
//!
//! Dated rows claim their days first. Undated rows then claim the days on which their items already stand. An unclaimed
//! day is given up when a dated row moved its item away, or when pruning. Last, the puzzles that lost their days and
//! then the new rows take the free days.

mod calendar;
mod gate;

use std::collections::{BTreeMap, HashMap, HashSet};

use calendar::Calendar;
use gate::Gate;
use lists::{Problem, Problems, Row, Slot};
use protocol::{Puzzle, name_key};
use rules::{Day, LiveDays, Schedule};
use sha2::{Digest, Sha256};

use crate::{
    Edit, Kind, LeftOut, List, Plan, Refusal, Step, holds,
    items::{Identity, ItemId, identify, with_skus},
    list::Wanted,
    pairing::{self, Listed},
    repeats::{Marked, Marks},
};

#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub now: LiveDays,
    pub schedule: Schedule,
    /// Whether to remove the open days that the list does not have.
    pub prune: bool,
    pub order: Order<'a>,
}

/// The order in which new undated rows take the free days.
#[derive(Clone, Copy)]
pub enum Order<'a> {
    AsListed,
    /// By this secret. The same secret and items always give the same order, so a dry run shows what an import does.
    Shuffled(&'a str),
}

/// Fails when two rows ask for one day.
pub fn import(list: &List, stored: &[Puzzle], terms: Terms) -> Result<Plan, Problems> {
    let dates = dates(&list.rows, terms.schedule)?;
    let bank = with_skus(stored, &list.rows);
    let mut items = identify(bank.iter().map(Identity::of_puzzle).chain(list.rows.iter().map(Identity::of_row)));
    let rows: Vec<Listed> = list.rows.iter().zip(items.split_off(bank.len())).collect();
    let photos = bank.iter().zip(&items).map(|(puzzle, item)| (*item, puzzle.source.clone()));
    let marks = Marks::new(photos.chain(rows.iter().map(|(row, item)| (*item, list.source_of(row)))));
    let mark = |(puzzle, item)| Marked { puzzle, item, marks: marks.of(item, puzzle) };
    let marked: Vec<_> = bank.iter().zip(items).map(mark).collect();

    let mut planner = Planner::new(list, &marked, Gate::new(&marked, &rows, &marks, terms), terms);
    let (mut dated, mut undated) = (BTreeMap::new(), Vec::new());
    for listed @ (row, _) in rows {
        match dates.get(&row.line).copied() {
            date if row.withdrawn => planner.withdraw(listed, date),
            Some(date) => drop(dated.insert(date, listed)),
            None => undated.push(listed),
        }
    }
    planner.place_dated(dated, &undated);
    let newcomers = planner.match_undated(undated);
    planner.settle_unclaimed();
    let mut plan = planner.finish(newcomers);
    holds::label(&mut plan, stored, &bank, terms.now);
    Ok(plan)
}

/// The day that each dated row asks for, by its line.
fn dates(rows: &[Row], schedule: Schedule) -> Result<HashMap<usize, Day>, Problems> {
    let (mut dates, mut lines, mut problems) = (HashMap::new(), HashMap::new(), Problems::default());
    for row in rows {
        let date = match row.slot {
            Slot::Any => continue,
            Slot::Date(day) => Some(day),
            Slot::Number(number) => schedule.day_of(number),
        };
        dates.extend(date.map(|date| (row.line, date)));
        let cause = match date.map(|date| (date, (!row.withdrawn).then(|| lines.insert(date, row.line)).flatten())) {
            Some((_, None)) => continue,
            Some((date, Some(other))) => format!("row {other} also asks for {date}"),
            None => "that puzzle would fall after the year 9999".into(),
        };
        problems.0.push(Problem::of_row(row.line, Some("date"), cause));
    }
    problems.or(dates)
}

struct Planner<'a> {
    list: &'a List,
    terms: Terms<'a>,
    gate: Gate<'a>,
    calendar: Calendar<'a>,
    /// The bank's days that no row has claimed yet.
    unclaimed: BTreeMap<Day, &'a Marked<'a>>,
    /// Each item's puzzles, in date order.
    puzzles: HashMap<ItemId, Vec<&'a Puzzle>>,
    /// The new days that dated rows gave to each item.
    arrivals: HashMap<ItemId, Vec<Day>>,
    /// The items that are not pruned, because a row for them is refused.
    refused: HashSet<ItemId>,
    plan: Plan,
}

impl<'a> Planner<'a> {
    fn new(list: &'a List, bank: &'a [Marked<'a>], gate: Gate<'a>, terms: Terms<'a>) -> Self {
        let live = bank.iter().filter(|marked| !marked.puzzle.withdrawn);
        let mut puzzles: HashMap<_, Vec<_>> = HashMap::new();
        bank.iter().for_each(|marked| puzzles.entry(marked.item).or_default().push(marked.puzzle));
        Self {
            list,
            terms,
            gate,
            calendar: Calendar::new(live.clone().map(|marked| marked.puzzle)),
            unclaimed: live.map(|marked| (marked.puzzle.date, marked)).collect(),
            puzzles,
            arrivals: HashMap::new(),
            refused: HashSet::new(),
            plan: Plan::default(),
        }
    }

    /// A row that is marked withdrawn takes no day. With no date, it stands for its item's last puzzle.
    fn withdraw(&mut self, listed @ (row, item): Listed, date: Option<Day>) {
        let last = self.puzzles.get(&item).and_then(|puzzles| puzzles.last()).map(|puzzle| puzzle.date);
        let recorded = self.gate.withdrawal(item, date);
        let Some(date) = date.or(last).filter(|_| recorded.is_none()) else { return self.plan.unchanged += 1 };
        let before = self.unclaimed.get(&date).filter(|day| day.item == item).map(|day| day.puzzle);
        let Wanted { puzzle, uploads } = self.list.wanted(row, date, before);
        if let Err(refusal) = self.gate.allows_day(&puzzle, before) {
            return self.leave_out(listed, refusal);
        }
        if before.is_some() {
            self.unclaimed.remove(&date);
            self.calendar.free(date);
        }
        self.gate.note_withdrawal(item, date);
        let puzzle = Puzzle { withdrawn: true, unseen: row.unseen || date > self.terms.now.today, ..puzzle };
        self.plan.steps.push(Step { uploads, ..Step::new(date, Kind::Withdraw, before, Some(puzzle)) });
    }

    fn place_dated(&mut self, rows: BTreeMap<Day, Listed<'a>>, undated: &[Listed]) {
        let mut moves = Vec::new();
        for (date, listed @ (_, item)) in rows {
            match self.unclaimed.get(&date).copied() {
                Some(day) if day.item == item => self.update(listed, day.puzzle),
                occupant => moves.push((date, listed, occupant)),
            }
        }
        // Half of a swap would repeat an item, so one whose frozen day is wanted by another row does not move. An undated
        // row will claim that day, though, and then the item's dated rows are repeats and not moves.
        let frozen =
            moves.iter().filter_map(|(date, _, occupant)| occupant.filter(|_| self.terms.now.is_frozen(*date)));
        let mut pinned: HashMap<_, _> = frozen.map(|day| (day.item, day.puzzle.date)).collect();
        for (_, item) in undated {
            pinned.remove(item);
        }
        for (date, listed @ (_, item), occupant) in moves {
            let wanted = self.wanted(listed, date);
            let allowed = (self.gate.allows_day(&wanted.puzzle, occupant.map(|day| day.puzzle)))
                .and_then(|()| pinned.get(&item).map_or(Ok(()), |date| Err(Refusal::Frozen(*date))))
                .and_then(|()| self.gate.allows_item(item, &wanted.puzzle, Some(date)));
            match allowed {
                Ok(()) => {
                    self.arrivals.entry(item).or_default().push(date);
                    let is_withdrawn =
                        self.puzzles.get(&item).is_some_and(|own| own.iter().all(|puzzle| puzzle.withdrawn));
                    self.plan.revived.extend(is_withdrawn.then_some(date));
                    self.calendar.place(date, wanted);
                }
                Err(refusal) => self.leave_out(listed, refusal),
            }
        }
    }

    /// Returns the puzzles of the rows that found no day, in the file's order.
    fn match_undated(&mut self, rows: Vec<Listed<'a>>) -> Vec<Wanted> {
        let (pairs, others) = pairing::pair(self.list, rows, &mut self.unclaimed, self.terms.now);
        pairs.into_iter().for_each(|(listed, day)| self.update(listed, day.puzzle));
        let mut newcomers = Vec::new();
        for listed @ (_, item) in others {
            let wanted = self.wanted(listed, self.first_day());
            match self
                .gate
                .allows_day(&wanted.puzzle, None)
                .and_then(|()| self.gate.allows_item(item, &wanted.puzzle, None))
            {
                Ok(()) => newcomers.push(wanted),
                Err(refusal) => self.leave_out(listed, refusal),
            }
        }
        newcomers
    }

    /// Decides what becomes of each open day that no row claimed. Those that dated rows took are the first to have moved.
    fn settle_unclaimed(&mut self) {
        let mut open: Vec<_> =
            self.unclaimed.values().filter(|day| !self.terms.now.is_frozen(day.puzzle.date)).collect();
        open.sort_by_key(|day| !self.calendar.is_placed(day.puzzle.date));
        for Marked { puzzle, item, .. } in open {
            let moved_to = self.arrivals.get_mut(item).and_then(Vec::pop);
            if moved_to.is_some() || self.terms.prune && !self.refused.contains(item) {
                self.calendar.vacate(puzzle.date, moved_to);
            } else if self.calendar.is_placed(puzzle.date) {
                self.calendar.displace(Wanted::as_it_is(puzzle));
            } else if !self.refused.contains(item) {
                self.plan.unlisted.push(puzzle.date);
            }
        }
    }

    fn finish(mut self, mut newcomers: Vec<Wanted>) -> Plan {
        if let Order::Shuffled(secret) = self.terms.order {
            let mut times = HashMap::new();
            newcomers.sort_by_cached_key(|Wanted { puzzle, .. }| {
                let name = format!("{}\n{:?}\n{}", puzzle.name_key(), puzzle.sku, puzzle.price_cents);
                let time: &mut u32 = times.entry(name.clone()).and_modify(|time| *time += 1).or_default();
                <[u8; 32]>::from(Sha256::digest(format!("{secret}\n{name}\n{time}")))
            });
        }
        let first = self.first_day();
        self.plan.steps.extend(self.calendar.fill(first, newcomers));
        self.plan.steps.sort_by_key(|step| step.date);
        self.plan.left_out.sort_by_key(|left| left.line);
        self.plan
    }

    /// Brings a day up to date with the row for its item. A refused row changes nothing, and if dated claims nothing.
    fn update(&mut self, listed @ (row, item): Listed, before: &'a Puzzle) {
        let date = before.date;
        let mut wanted = self.list.wanted(row, date, Some(before));
        let edit = Edit::between(before, &wanted.puzzle);
        if wanted.puzzle.price_cents != row.price
            || wanted.puzzle.name_key() != name_key(&row.name, row.package.as_deref())
        {
            self.plan.overruled.push(date);
        }
        let is_played = row.slot == Slot::Any && self.terms.now.is_over(date);
        if !edit.is_empty() && !is_played {
            match self.gate.allows_edit(item, &wanted.puzzle, edit) {
                Ok(()) => self.claim(before, Some(Kind::Edit), wanted),
                Err(refusal) => {
                    self.leave_out(listed, refusal);
                    if row.slot == Slot::Any {
                        self.claim(before, None, Wanted::as_it_is(before));
                    }
                }
            }
            return;
        }
        let Puzzle { source, photo, extras, .. } = wanted.puzzle;
        wanted.puzzle = Puzzle { source, photo, extras, ..before.clone() };
        if let Err(refusal) = wanted.puzzle.extras.check_against(before.price_cents, before.currency) {
            self.leave_out(listed, refusal.into());
            return self.claim(before, None, Wanted::as_it_is(before));
        }
        let has_new_photo = !wanted.uploads.is_empty() || wanted.puzzle != *before;
        match (has_new_photo || self.calendar.is_placed(date), is_played) {
            (true, _) => {}
            (false, true) => self.plan.played += 1,
            (false, false) => self.plan.unchanged += 1,
        }
        self.claim(before, has_new_photo.then_some(Kind::Photo), wanted);
    }

    /// The puzzle stays on its day, changed in the way of `kind`, unless a dated row has taken the day.
    fn claim(&mut self, before: &Puzzle, kind: Option<Kind>, Wanted { puzzle, uploads }: Wanted) {
        self.unclaimed.remove(&before.date);
        if self.calendar.is_placed(before.date) {
            self.calendar.displace(Wanted { puzzle, uploads });
        } else if let Some(kind) = kind {
            self.plan.steps.push(Step { uploads, ..Step::new(before.date, kind, Some(before), Some(puzzle)) });
        }
    }

    /// What a row asks for on a day that is new to its item.
    fn wanted(&self, (row, item): Listed, date: Day) -> Wanted {
        self.list.wanted(row, date, self.puzzles.get(&item).and_then(|puzzles| puzzles.last().copied()))
    }

    fn first_day(&self) -> Day {
        self.terms.now.today.max(self.terms.schedule.first_day())
    }

    fn leave_out(&mut self, (row, item): Listed, refusal: Refusal) {
        self.refused.insert(item);
        self.plan.left_out.push(LeftOut {
            line: row.line,
            name: row.name.clone(),
            package: row.package.clone(),
            refusal,
        });
    }
}
