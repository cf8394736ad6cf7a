//! Gives each row its day.
//!
//! Dated rows claim their days first. Undated rows then claim days on which their item already stands. An unclaimed
//! day is given up when a dated row moved its item away, or when pruning. Last, the remaining rows take the free days.

use std::collections::{BTreeMap, HashMap, HashSet};

use bank::{Problem, Problems, Row, Slot};
use protocol::{Puzzle, Refusal, check_item};
use rules::Day;

use super::{
    Kind, Plan, Reason, Step, Terms,
    items::{ItemId, Items},
    matching,
    renames::{self, Renames},
};
use crate::list::List;

pub fn plan<'a>(list: &'a List, bank: &'a [Puzzle], terms: Terms) -> Result<Plan<'a>, Problems> {
    let mut items = Items::new(list, bank);
    let unclaimed = bank.iter().map(|puzzle| (puzzle.date, puzzle)).collect();
    let renames = renames::find(&list.rows, bank, &items, terms);
    items.merge(&renames.heirs);
    let mut planner = Planner { terms, items, renames, unclaimed, taken: HashSet::new(), plan: Plan::default() };
    let undated: Vec<_> = list.rows.iter().filter(|row| row.slot == Slot::Any).collect();
    let arrivals = planner.place_dated(dated(&list.rows, terms)?, &undated);
    let newcomers = planner.match_undated(undated);
    let vacated = planner.vacate(arrivals);
    planner.fill(newcomers, vacated);
    Ok(planner.plan)
}

fn dated(rows: &[Row], terms: Terms) -> Result<BTreeMap<Day, &Row>, Problems> {
    let (mut days, mut problems) = (BTreeMap::<Day, &Row>::new(), Vec::new());
    for row in rows.iter().filter(|row| row.slot != Slot::Any) {
        let cause = match terms.day_of(row).map(|day| (day, days.insert(day, row))) {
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
    renames: Renames,
    /// The bank's days that no row has claimed yet.
    unclaimed: BTreeMap<Day, &'a Puzzle>,
    /// The days that rows have claimed.
    taken: HashSet<Day>,
    plan: Plan<'a>,
}

impl<'a> Planner<'a> {
    /// Returns how many new days each item was given.
    fn place_dated(&mut self, rows: BTreeMap<Day, &'a Row>, undated: &[&Row]) -> HashMap<ItemId, usize> {
        let mut moves = BTreeMap::new();
        for (date, row) in rows {
            match self.unclaimed.get(&date).copied() {
                Some(puzzle) if self.items.of_puzzle(puzzle) == self.items.of_row(row) => self.update(row, puzzle),
                occupant => drop(moves.insert(date, (row, occupant))),
            }
        }
        self.refuse_moves(&mut moves, undated);
        let mut arrivals = HashMap::new();
        for (date, (row, occupant)) in moves {
            self.put(row, date, occupant);
            *arrivals.entry(self.items.of_row(row)).or_default() += 1;
        }
        arrivals
    }

    /// A swap or a shift that a locked day breaks must neither lose an item nor repeat one. So an item cannot move
    /// off a locked day, and no row takes the day of an item whose own row is refused.
    fn refuse_moves(&mut self, moves: &mut BTreeMap<Day, (&'a Row, Option<&'a Puzzle>)>, undated: &[&Row]) {
        let (mut pinned, mut wanted) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for occupant in moves.values().filter_map(|(_, occupant)| *occupant) {
            pinned.extend(self.terms.lock(occupant).map(|lock| (self.items.of_puzzle(occupant), lock)));
            wanted.entry(self.items.of_puzzle(occupant)).or_default().push(occupant.date);
        }
        // An undated row will claim the locked day, so the item's dated rows are repeats, not moves.
        for row in undated {
            pinned.remove(&self.items.of_row(row));
        }
        moves.retain(|&date, &mut (row, occupant)| {
            let refusal = self.refusal(row, date, occupant).or(pinned.get(&self.items.of_row(row)).copied());
            self.plan.left_out.extend(refusal.map(|reason| (row, reason)));
            refusal.is_none()
        });
        let is_faulty = |row: &&&Row| fault(&self.items.puzzle_for(row, self.terms.now.day(), None).0).is_some();
        let faulty = undated.iter().filter(is_faulty).map(|row| self.items.of_row(row));
        let mut staying: Vec<_> = self.staying().chain(faulty).collect();
        while let Some(item) = staying.pop() {
            for date in wanted.remove(&item).unwrap_or_default() {
                if let Some((row, _)) = moves.remove(&date) {
                    self.plan.left_out.push((row, Reason::Kept(date)));
                    staying.push(self.items.of_row(row));
                }
            }
        }
    }

    /// The items that keep their days, even when pruning, because a row for them is refused.
    fn staying(&self) -> impl Iterator<Item = ItemId> {
        let refused = self.plan.left_out.iter().map(|(row, _)| self.items.of_row(row));
        refused.chain(self.renames.resembled.iter().copied())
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

    /// Returns the open days that are given up.
    fn vacate(&mut self, mut arrivals: HashMap<ItemId, usize>) -> BTreeMap<Day, &'a Puzzle> {
        let staying: HashSet<_> = self.staying().collect();
        let mut vacated = BTreeMap::new();
        for &puzzle in self.unclaimed.values() {
            let item = self.items.of_puzzle(puzzle);
            if self.terms.lock(puzzle).is_some() || staying.contains(&item) {
                continue;
            }
            let moves = arrivals.entry(item).or_default();
            if *moves > 0 || self.terms.prune {
                *moves = moves.saturating_sub(1);
                vacated.insert(puzzle.date, puzzle);
            } else {
                self.plan.unlisted.push(puzzle);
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
            match self.refusal(row, date, None) {
                Some(reason) => self.plan.left_out.push((row, reason)),
                None => self.put(row, date, vacated.remove(&date)),
            }
        }
        let removal =
            |(date, before)| Step { date, kind: Kind::Remove, before: Some(before), after: None, upload: None };
        self.plan.steps.extend(vacated.into_iter().map(removal));
    }

    /// Why `row` may not have a day that its item does not have yet.
    fn refusal(&self, row: &Row, date: Day, occupant: Option<&Puzzle>) -> Option<Reason> {
        let is_over = |day: Day| day.is_over(self.terms.now);
        let published = self.items.reveal_day_of(row).filter(|last| is_over(*last) && !is_over(date));
        fault(&self.items.puzzle_for(row, date, None).0)
            .or((date < self.terms.schedule.first_day()).then_some(Reason::Day(date, Refusal::BeforeFirst)))
            .or(self.renames.suspects.get(&self.items.of_row(row)).copied().map(Reason::Renamed))
            .or(occupant.and_then(|occupant| self.terms.lock(occupant)))
            .or(published.map(Reason::Published))
    }

    fn put(&mut self, row: &'a Row, date: Day, before: Option<&'a Puzzle>) {
        self.claim(date);
        let (after, upload) = self.items.puzzle_for(row, date, None);
        let kind = if before.is_some() { Kind::Replace } else { Kind::Add };
        self.plan.steps.push(Step { date, kind, before, after: Some(after), upload });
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
        let refusal = fault(&after).or(is_played.then_some(Reason::Published(date))).or(self.terms.lock(before));
        match refusal.filter(|_| is_edited) {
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
}

fn fault(puzzle: &Puzzle) -> Option<Reason> {
    check_item(&puzzle.name, puzzle.package.as_deref(), puzzle.price_cents).err().map(Reason::Item)
}
