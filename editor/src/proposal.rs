//! A planned change: what the editor is shown, and the admin calls that make it.

use std::{collections::HashMap, path::PathBuf};

use planner::{Plan, Refusal, Step};
use protocol::{Basis, Change, Commit, Correction, Photo, Puzzle, Status};
use rules::Day;
use serde_json::{Value, json};

use crate::Result;

pub struct Proposal {
    pub plan: Plan,
    /// What the editor must accept first.
    pub warnings: Vec<String>,
    pub route: Route,
}

/// Each ends in one call that changes the bank, whole or not at all.
pub enum Route {
    /// With the totals to restore.
    Import(Commit, Vec<Change>),
    /// The plan's one step has the day's photos and extras.
    Correct(Day, Box<Correction>),
    Withdraw(Day),
}

impl Proposal {
    pub fn view(&self) -> Value {
        let Plan { steps, left_out, played, unchanged, overruled, unlisted, labels, .. } = &self.plan;
        let item = |puzzle: &Puzzle| json!({ "name": puzzle.name, "package": puzzle.package, "priceCents": puzzle.price_cents, "currency": puzzle.currency });
        let step = |Step { date, kind, before, after, moved_to, .. }: &Step| json!({ "date": date, "kind": kind, "before": before.as_ref().map(item), "after": after.as_ref().map(item), "movedTo": moved_to });
        let totals = if let Route::Import(_, totals) = &self.route { totals.len() } else { 0 };
        json!({
            "warnings": self.warnings,
            "uploads": self.plan.uploads(),
            "steps": steps.iter().map(step).collect::<Vec<_>>(),
            "leftOut": left_out.iter().map(|left| json!({ "row": left.line, "text": explained(&left.refusal) })).collect::<Vec<_>>(),
            "counts": {
                "played": played, "unchanged": unchanged, "overruled": overruled.len(), "unlisted": unlisted.len(),
                "labels": labels.len(), "totals": totals,
            },
        })
    }

    pub fn calls(mut self, status: &Status, id: String, photos: &HashMap<PathBuf, Photo>) -> Result<Vec<Value>> {
        self.plan.store(|path| photos.get(path).cloned());
        let call = |method, path: String, body| json!({ "method": method, "path": path, "body": body });
        let basis = Some(Basis { base_version: status.bank_version.clone(), id: id.clone() });
        Ok(match self.route {
            Route::Withdraw(date) => vec![call("POST", format!("puzzles/{date}/withdraw"), json!({ "basis": basis }))],
            Route::Correct(date, correction) => {
                let changed = self.plan.steps.iter().find(|step| step.before != step.after);
                let attachment = changed.and_then(|step| step.after.as_ref()).map(Puzzle::attachment);
                vec![call(
                    "POST",
                    format!("puzzles/{date}/correct"),
                    json!(Correction { attachment, basis, ..*correction }),
                )]
            }
            Route::Import(commit, totals) => {
                let changes = [self.plan.changes(), totals].concat();
                let chunks = protocol::chunks(&changes)?;
                let commit = Commit { chunks: chunks.len() as u32, ..commit };
                let staged = chunks
                    .iter()
                    .enumerate()
                    .map(|(index, chunk)| call("PUT", format!("imports/{id}/{index}"), json!(chunk)));
                staged.chain([call("POST", format!("imports/{id}"), json!(commit))]).collect()
            }
        })
    }
}

fn explained(refusal: &Refusal) -> String {
    let remedy = match refusal {
        Refusal::NeedsCorrection(..) => " To change them, open that day in the calendar.",
        Refusal::Frozen(_) => " To free that day, withdraw its puzzle first.",
        Refusal::Renamed(..) => " If it is, rename it in the calendar. If they are two items, list both.",
        _ => "",
    };
    format!("Left out: {refusal}.{remedy}")
}
