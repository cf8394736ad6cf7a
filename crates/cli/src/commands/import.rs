//! `bank import`.

use anyhow::{Result, bail, ensure};
use bank::Slot;
use protocol::{MAX_CHANGES, Status};
use rules::{Day, Schedule, Timestamp};

use super::scan::remember;
use crate::{
    admin::Admin,
    list::{List, Source},
    plan::{Kind, Plan, Step, Terms},
    project::Project,
    report,
    term::{self, Consent, count, say},
    upload,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Show every change, and make none
    #[arg(long)]
    dry_run: bool,
    /// Also remove future puzzles that are not in the file
    #[arg(long)]
    prune: bool,
    #[command(flatten)]
    consent: Consent,
    /// On the first import: make the file's first day puzzle #1
    #[arg(long = "start-at-1")]
    start_at_one: bool,
    /// On the first import: make this date puzzle #1
    #[arg(long, value_name = "DATE", conflicts_with = "start_at_one")]
    first_date: Option<Day>,
}

pub fn run(project: &Project, args: &Args) -> Result<()> {
    let list = args.source.read()?;
    let admin = Admin::new(project)?;
    let status = admin.status()?;
    if let Some(problem) = status.problems.iter().find(|problem| problem.contains("FIRST_PUZZLE_DATE")) {
        bail!("{problem} Nothing was imported.");
    }
    let bank = if status.has_real_bank { admin.puzzles()? } else { Vec::new() };
    let schedule = Schedule::starting(first_day(args, &list, &status)?);
    let terms = Terms { now: status.now, schedule, prune: args.prune };
    let mut plan = Plan::new(&list, &bank, terms).map_err(|problems| list.refusal(&problems))?;
    refuse_too_many(&plan)?;

    report::changes(&plan, schedule, if args.dry_run { usize::MAX } else { report::BRIEF });
    if !status.has_real_bank {
        ensure!(!plan.steps.is_empty(), "No row can be imported.");
        let demo = if status.last_day.is_some() { " removes the demo and" } else { "" };
        say!("This first import{demo} fixes {} as puzzle #1 for good.", schedule.first_day());
    }
    report::outlook(&plan.outcome(&bank), status.now.day());
    if args.dry_run {
        say!("This was a dry run: nothing was changed.");
        return Ok(());
    }
    let overwrites = plan.steps.iter().filter(|step| step.overwrites()).count();
    if overwrites > 0 {
        args.consent.require(&format!("This overwrites {} on {}.", count(overwrites, "puzzle"), admin.url))?;
    }

    upload::photos(&admin, &list, &mut plan)?;
    remember(project, schedule, &plan.outcome(&bank))?;
    if plan.steps.is_empty() {
        say!("Nothing to change.");
        return Ok(());
    }
    refuse_stale(&plan, terms, admin.status()?.now)?;
    let refused = upload::changes(&admin, &plan, &status, schedule.first_day(), false)?;
    conclude(project, &admin, &plan, &refused);
    Ok(())
}

pub fn refuse_too_many(plan: &Plan) -> Result<()> {
    ensure!(
        plan.steps.len() <= MAX_CHANGES,
        "This would change {}. One import may change {}, to stay inside a day's free database writes. \
         Split the file, and import one part a day.",
        count(plan.steps.len(), "day"),
        count(MAX_CHANGES, "day"),
    );
    Ok(())
}

/// The Worker would leave out the one day that has frozen, and so carry out half of a swap.
fn refuse_stale(plan: &Plan, terms: Terms, now: Timestamp) -> Result<()> {
    let has_frozen = |step: &&Step| step.date.is_frozen(now) && !step.date.is_frozen(terms.now);
    match plan.steps.iter().filter(has_frozen).find(|step| matches!(step.kind, Kind::Replace | Kind::Remove)) {
        Some(step) => bail!("{} froze during this import. Nothing was imported: run it again.", step.date),
        None => Ok(()),
    }
}

/// The date of puzzle #1, which only the first import may choose.
fn first_day(args: &Args, list: &List, status: &Status) -> Result<Day> {
    let (set, today) = (status.first_puzzle_date, status.now.day());
    let days = list.rows.iter().map(|row| match row.slot {
        Slot::Any => Some(today),
        Slot::Date(day) => Some(day),
        Slot::Number(_) => None,
    });
    let earliest = days.min().flatten();
    if status.has_real_bank {
        ensure!(args.first_date.is_none_or(|date| date == set), "The first import fixed {set} as puzzle #1 for good.");
        if args.start_at_one {
            say!("--start-at-1 has no effect: the first import fixed {set} as puzzle #1.");
        }
        return Ok(set);
    }
    match (args.first_date, earliest) {
        (Some(date), _) => Ok(date),
        (None, None) if args.start_at_one => {
            bail!("This file numbers its own puzzles. Give --first-date, the date of #1.")
        }
        (None, Some(earliest)) if args.start_at_one => Ok(earliest),
        (None, Some(earliest)) if earliest != set => {
            let fate =
                Schedule::starting(set).number_of(earliest).map_or("too early".into(), |number| format!("#{number}"));
            say!("FIRST_PUZZLE_DATE is {set}, which makes your first puzzle, on {earliest}, {fate}.");
            if term::is_interactive() && !args.consent.yes && !args.dry_run {
                return Ok(if term::ask("Start at #1 instead?", true)? { earliest } else { set });
            }
            if args.dry_run {
                say!("Add --start-at-1 to make it #1.");
            }
            Ok(set)
        }
        _ => Ok(set),
    }
}

fn conclude(project: &Project, admin: &Admin, plan: &Plan, refused: &[protocol::LeftOut]) {
    let lines: Vec<_> = refused.iter().map(|left| format!("{}: {}", left.date, left.reason)).collect();
    report::section(&format!("The site left out {}", count(lines.len(), "change")), &lines, usize::MAX);
    let left_out = match plan.left_out.len() + refused.len() {
        0 => String::new(),
        rows => format!(", and left out {}", count(rows, "row")),
    };
    say!("Imported {} to {}{left_out}.", count(plan.steps.len().saturating_sub(refused.len()), "change"), admin.url);
    let puzzles = plan.steps.iter().filter_map(|step| step.after.as_ref());
    let links = puzzles.filter(|puzzle| puzzle.source.is_some() && puzzle.photo.is_none()).count();
    if links > 0 {
        say!("Fetch the {} now with {}.", count(links, "linked photo"), project.command("photos sync"));
    }
}
