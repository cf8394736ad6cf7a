//! `bank check`: what a first import of the list would find.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use bank::{Image, Slot};
use rules::{Day, Schedule};

use super::import::refuse_too_many;
use crate::{
    list::{List, Source},
    parallel,
    plan::{Plan, Terms},
    project::{Project, local_now},
    report,
    term::{count, progress, say},
};

pub fn run(project: &Project, source: &Source) -> Result<()> {
    let list = source.read()?;
    let is_numbered = list.rows.iter().any(|row| matches!(row.slot, Slot::Number(_)));
    let first = if is_numbered { project.settings()?.first_puzzle_date } else { Day::from_epoch_days(0) };
    let terms = Terms { now: local_now(), schedule: Schedule::starting(first), prune: false };
    let plan = Plan::new(&list, &[], terms).map_err(|problems| list.refusal(&problems))?;
    refuse_too_many(&plan)?;
    decode_photos(&list)?;

    let links = list.rows.iter().filter(|row| matches!(row.image, Some(Image::Url(_)))).count();
    let bare = list.rows.iter().filter(|row| row.image.is_none()).count();
    say!(
        "{} holds {}: {} with a photo file, {} with a link, {} with no photo.",
        list.path.display(),
        count(list.rows.len(), "item"),
        count(list.rows.len() - links - bare, "row"),
        count(links, "row"),
        count(bare, "row"),
    );
    let puzzles = plan.outcome(&[]);
    let lines: Vec<_> = puzzles
        .iter()
        .map(|puzzle| format!("{}  {}, {}", puzzle.date, report::item(puzzle), report::price(puzzle)))
        .collect();
    report::section("On an empty site they would run", &lines, report::BRIEF);
    report::left_out(&plan);
    report::outlook(&puzzles, terms.now.day());
    ensure!(plan.left_out.is_empty(), "An import would leave out {}.", count(plan.left_out.len(), "row"));
    Ok(())
}

fn decode_photos(list: &List) -> Result<()> {
    let files: Vec<_> = list.files.values().collect();
    let bar = progress("Checking photos", files.len());
    let mut faults = HashMap::new();
    parallel::each(
        &files,
        parallel::decoders(),
        |file| file.prepare().err(),
        |file, fault| {
            faults.extend(fault.map(|fault| (file.path.clone(), fault)));
            bar.inc(1);
            Ok(())
        },
    )?;
    list.refuse_photos(&faults)
}
