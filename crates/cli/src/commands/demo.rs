//! `bank demo`. Half of it lies in the past, so that Unlimited and the answer pages have something to show.

use anyhow::Result;
use bank::Slot;
use rules::Schedule;

use crate::{
    admin::Admin,
    list::List,
    plan::{Plan, Terms},
    project::Project,
    term::{count, say},
    upload,
};

pub fn run(project: &Project) -> Result<()> {
    let admin = Admin::new(project)?;
    let status = admin.status()?;
    if !status.bank_version.is_empty() {
        say!("The site already has {}.", if status.has_real_bank { "a bank" } else { "the demo bank" });
        return Ok(());
    }
    let mut list = List::read(&project.root().join("demo/items.csv"), &bank::Options::default())?;
    let first = status.first_puzzle_date;
    let start = status.now.day().plus(-(list.rows.len() as i32) / 2).max(first);
    for (offset, row) in (0..).zip(&mut list.rows) {
        row.slot = Slot::Date(start.plus(offset));
    }
    let mut plan = Plan::new(&list, &[], Terms { now: status.now, schedule: Schedule::starting(first), prune: false })?;
    upload::photos(&admin, &list, &mut plan)?;
    upload::changes(&admin, &plan, &status, first, true)?;
    say!("Loaded {}. Your first import replaces them.", count(plan.steps.len(), "demo item"));
    Ok(())
}
