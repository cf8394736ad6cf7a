//! `bank demo`. Half of it lies in the past, so that Unlimited and the answer pages have something to show.

use anyhow::Result;
use lists::Slot;
use planner::{Order, Terms};
use protocol::{Action, Commit};
use rules::Schedule;

use crate::{
    admin::Admin,
    list::ListFile,
    project::Project,
    term::{count, say},
    upload,
};

pub fn run(project: &Project) -> Result<()> {
    let admin = Admin::new(project)?;
    let status = admin.status()?;
    if !status.uses_bank {
        return Ok(());
    }
    if !status.bank_version.is_empty() {
        say!("The site already has {}.", if status.has_real_bank { "a bank" } else { "the demo bank" });
        return Ok(());
    }
    let path = project.root().join("demo/items.csv");
    let file = ListFile::new(&path, false);
    let mut rows = lists::read(&path, &lists::Options::default()).map_err(|problems| file.refusal(&problems))?.rows;
    let first = status.first_puzzle_date;
    let start = status.days.today.plus(-(rows.len() as i32) / 2).max(first);
    for (offset, row) in (0..).zip(&mut rows) {
        row.slot = Slot::Date(start.plus(offset));
    }
    let file = file.with_rows(rows)?;
    let terms = Terms { now: status.days, schedule: Schedule::starting(first), prune: false, order: Order::AsListed };
    let mut plan = planner::import(&file.list, &[], terms)?;
    upload::photos(&admin, &file, &mut plan)?;
    upload::changes(&admin, &plan.changes(), Commit { demo: true, ..Commit::new(&status, Action::Import) })?;
    say!("Loaded {}. Your first import replaces them.", count(plan.steps.len(), "demo item"));
    Ok(())
}
