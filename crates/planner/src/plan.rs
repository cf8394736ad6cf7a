//! A plan: what to show the operator, and what to send to the site.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use protocol::{Change, Label, Photo, Picture, Puzzle};
use rules::Day;
use serde::{Deserialize, Serialize};

use crate::Refusal;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// In date order. A day has one at most, after any withdrawals.
    pub steps: Vec<Step>,
    /// For days whose puzzle is not rewritten.
    pub labels: Vec<Label>,
    /// In row order.
    pub left_out: Vec<LeftOut>,
    /// How many undated rows agree with a puzzle that is over, and so are not scheduled again.
    pub played: usize,
    pub unchanged: usize,
    /// The days whose rows still have a name or price that was corrected. The corrections stay.
    pub overruled: Vec<Day>,
    /// The open days that no row speaks of, and that stay.
    pub unlisted: Vec<Day>,
    /// The days that a dated row gives to an item which was withdrawn from another.
    pub revived: Vec<Day>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub date: Day,
    pub kind: Kind,
    pub before: Option<Puzzle>,
    pub after: Option<Puzzle>,
    /// The files that are to become `after`'s photos.
    pub uploads: Vec<Upload>,
    /// Where `before` goes, if it stays in the bank.
    pub moved_to: Option<Day>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    /// Among the puzzle's [pictures](Puzzle::pictures).
    pub place: usize,
    pub path: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Add,
    /// The same item, with another price or name.
    Edit,
    /// Only the photos or the extras change, which a frozen day allows.
    Photo,
    Replace,
    Remove,
    /// `after` is recorded as withdrawn, and `before` leaves its day.
    Withdraw,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeftOut {
    pub line: usize,
    pub name: String,
    pub package: Option<String>,
    pub refusal: Refusal,
}

impl Step {
    pub(crate) fn new(date: Day, kind: Kind, before: Option<&Puzzle>, after: Option<Puzzle>) -> Self {
        let after = after.map(|puzzle| Puzzle { date, ..puzzle });
        Self { date, kind, before: before.cloned(), after, uploads: Vec::new(), moved_to: None }
    }

    /// The step that gives `date` another item, or none.
    pub(crate) fn placing(date: Day, before: Option<&Puzzle>, after: Option<Puzzle>) -> Self {
        let kind = match (before, &after) {
            (None, _) => Kind::Add,
            (Some(_), Some(_)) => Kind::Replace,
            (Some(_), None) => Kind::Remove,
        };
        Self::new(date, kind, before, after)
    }

    /// Whether something that the bank holds is lost, or moved.
    pub fn overwrites(&self) -> bool {
        let (Some(before), after) = (&self.before, &self.after) else { return false };
        let Some(after) = after.as_ref().filter(|_| self.kind == Kind::Photo) else { return true };
        let (old, new) = (&before.extras, &after.extras);
        let loses_photo = |(old, new): (&Picture, Option<&Picture>)| *old != Picture::default() && Some(old) != new;
        let pictures = after.pictures();
        before.pictures().iter().zip((0..).map(|place| pictures.get(place))).any(loses_photo)
            || !new.clues.starts_with(&old.clues)
            || old.note.is_some() && old.note != new.note
            || old.link.is_some() && old.link != new.link
    }

    fn changes(&self) -> impl Iterator<Item = Change> {
        let empties = self.before.is_some() && matches!(self.kind, Kind::Remove | Kind::Withdraw);
        let write = |after: Puzzle| match self.kind {
            Kind::Photo => Change::Attach(after.attachment()),
            _ => Change::Put(after),
        };
        empties.then_some(Change::Remove(self.date)).into_iter().chain(self.after.clone().map(write))
    }
}

impl Plan {
    pub fn changes(&self) -> Vec<Change> {
        self.steps.iter().flat_map(Step::changes).chain(self.labels.iter().cloned().map(Change::Label)).collect()
    }

    pub fn uploads(&self) -> BTreeSet<PathBuf> {
        self.steps.iter().flat_map(|step| &step.uploads).map(|upload| upload.path.clone()).collect()
    }

    /// Puts in its steps the photos that its uploads became.
    pub fn store(&mut self, stored: impl Fn(&Path) -> Option<Photo>) {
        for Step { uploads, after, .. } in &mut self.steps {
            for Upload { place, path } in uploads {
                after.iter_mut().for_each(|puzzle| puzzle.set_photo(*place, stored(path)));
            }
        }
    }

    /// The bank as it will be.
    pub fn outcome(&self, bank: &[Puzzle]) -> Vec<Puzzle> {
        let (mut withdrawn, live): (Vec<_>, Vec<_>) = bank.iter().cloned().partition(|puzzle| puzzle.withdrawn);
        let mut days: BTreeMap<_, _> = live.into_iter().map(|puzzle| (puzzle.date, puzzle)).collect();
        for step in &self.steps {
            if step.before.is_some() {
                days.remove(&step.date);
            }
            match step.after.clone() {
                Some(after) if after.withdrawn => withdrawn.push(after),
                after => days.extend(after.map(|after| (step.date, after))),
            }
        }
        for Label { date, item_key, sku } in self.labels.iter().cloned() {
            days.entry(date).and_modify(|puzzle| (puzzle.item_key, puzzle.sku) = (Some(item_key), sku));
        }
        withdrawn.extend(days.into_values());
        withdrawn.sort_by_key(|puzzle| puzzle.date);
        withdrawn
    }
}
