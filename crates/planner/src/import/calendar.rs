//! The days that get another item, or none, and the puzzles that are waiting for one.

use std::collections::{BTreeMap, HashMap};

use protocol::Puzzle;
use rules::Day;

use crate::{Step, list::Wanted};

pub struct Calendar<'a> {
    before: HashMap<Day, &'a Puzzle>,
    /// `None` for a day that is given up.
    after: BTreeMap<Day, Option<Wanted>>,
    /// Puzzles that lost their days, which are still their dates.
    displaced: Vec<Wanted>,
    moves: HashMap<Day, Day>,
}

impl<'a> Calendar<'a> {
    pub fn new(live: impl Iterator<Item = &'a Puzzle>) -> Self {
        let before = live.map(|puzzle| (puzzle.date, puzzle)).collect();
        Self { before, after: BTreeMap::new(), displaced: Vec::new(), moves: HashMap::new() }
    }

    /// The day's puzzle has been withdrawn.
    pub fn free(&mut self, date: Day) {
        self.before.remove(&date);
    }

    pub fn place(&mut self, date: Day, wanted: Wanted) {
        self.after.insert(date, Some(wanted));
    }

    pub fn is_placed(&self, date: Day) -> bool {
        self.after.get(&date).is_some_and(Option::is_some)
    }

    /// The day's puzzle leaves it: for another day, or else for good.
    pub fn vacate(&mut self, date: Day, moved_to: Option<Day>) {
        self.after.entry(date).or_insert(None);
        self.moves.extend(moved_to.map(|to| (date, to)));
    }

    pub fn displace(&mut self, wanted: Wanted) {
        self.displaced.push(wanted);
    }

    /// Gives the free days from `date` on to the displaced puzzles, and then to `newcomers`.
    pub fn fill(mut self, mut date: Day, newcomers: Vec<Wanted>) -> impl Iterator<Item = Step> {
        let mut displaced = std::mem::take(&mut self.displaced);
        displaced.sort_by_key(|wanted| wanted.puzzle.date);
        let displaced = displaced.into_iter().map(|wanted| (Some(wanted.puzzle.date), wanted));
        for (from, wanted) in displaced.chain(newcomers.into_iter().map(|wanted| (None, wanted))) {
            while self.after.get(&date).map_or(self.before.contains_key(&date), Option::is_some) {
                date = date.plus(1);
            }
            self.moves.extend(from.map(|from| (from, date)));
            self.place(date, wanted);
        }
        self.after.into_iter().map(move |(date, wanted)| {
            let (after, uploads) = wanted.map(|Wanted { puzzle, uploads }| (Some(puzzle), uploads)).unwrap_or_default();
            let step = Step::placing(date, self.before.get(&date).copied(), after);
            Step { uploads, moved_to: self.moves.get(&date).copied(), ..step }
        })
    }
}
