//! `bank check`: what a first import of the list would find.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use lists::{Row, Slot};
use planner::{Order, Terms, backup};
use rules::{Day, Schedule};

use crate::{
    list::{ListFile, Source},
    parallel,
    project::{Project, local_now},
    report,
    term::{count, progress},
};

pub fn run(project: &Project, source: &Source) -> Result<()> {
    let file = source.read(project)?;
    let rows = &file.list.rows;
    ensure!(!rows.is_empty(), "The list has no items.");
    let site = project.site()?;
    let first = if rows.iter().any(|row| matches!(row.slot, Slot::Number(_))) {
        site.settings.first_puzzle_date
    } else {
        Day::from_epoch_days(0)
    };
    let terms = Terms {
        now: site.calendar.live_days(local_now()),
        schedule: Schedule::starting(first),
        prune: false,
        order: Order::AsListed,
    };
    let plan = planner::import(&file.list, &[], terms).map_err(|problems| file.refusal(&problems))?;
    let bank = plan.outcome(&[]);
    backup::check_size(&bank)?;
    decode_photos(&file)?;

    let lines: Vec<_> = rows.iter().map(|row| describe(row, terms.schedule)).collect();
    report::section("The items", &lines, report::most(source.verbose));
    report::plan::left_out(project, &plan, source.verbose);
    report::outlook::show(&bank, terms.now.today);
    ensure!(plan.left_out.is_empty(), "An import would leave out {}.", count(plan.left_out.len(), "row"));
    Ok(())
}

fn describe(row: &Row, schedule: Schedule) -> String {
    let date = match row.slot {
        Slot::Any => None,
        Slot::Date(date) => Some(date),
        Slot::Number(number) => schedule.day_of(number),
    };
    let facts = [report::title(&row.name, row.package.as_deref()), row.currency.format(row.price)];
    let extras = [date.map(|date| format!("on {date}")), row.image.as_ref().map(ToString::to_string)];
    format!(
        "row {}  {}",
        row.line,
        facts.into_iter().chain(extras.into_iter().flatten()).collect::<Vec<_>>().join(", ")
    )
}

fn decode_photos(file: &ListFile) -> Result<()> {
    let paths: Vec<_> = file.list.files.keys().collect();
    let bar = progress("Checking photos", paths.len());
    let mut faults = HashMap::new();
    parallel::each(
        &paths,
        parallel::decoders(),
        |path| file.prepare(path).err(),
        |&path, fault| {
            faults.extend(fault.map(|fault| (path.clone(), fault)));
            bar.inc(1);
            Ok(())
        },
    )?;
    file.refuse_photos(&faults)
}
