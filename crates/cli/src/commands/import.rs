//! `bank import`.

use anyhow::{Result, bail, ensure};

use planner::{List, Order, Plan, Terms, effects::MANY_DAYS};
use protocol::{Action, Commit, Puzzle, Status};
use rules::{Currency, Day, Schedule};

use super::scan::remember;
use crate::{
    admin::Admin,
    backup,
    list::Source,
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
    /// Give new undated items their days in the file's order, and not shuffled
    #[arg(long)]
    in_order: bool,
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
    let (file, verbose) = (args.source.read(project)?, args.source.verbose);
    let admin = Admin::new(project)?;
    let status = admin.bank_status()?;
    if let Some(problem) = status.problems.iter().find(|problem| problem.contains("first_puzzle_date")) {
        bail!("{problem} Nothing was imported.");
    }
    let bank = if status.has_real_bank { admin.puzzles()? } else { Vec::new() };
    if let Some(last) =
        bank.last().filter(|_| file.assumes_dollars && bank.iter().all(|puzzle| puzzle.currency != Currency::USD))
    {
        bail!(
            "The bank is in {0}, and this file does not say what it is in. Add --currency {0}, or another code.",
            last.currency
        );
    }
    let (schedule, secret) = (Schedule::starting(first_day(args, &file.list, &status)?), admin.shuffle_secret(&status));
    let order = if args.in_order { Order::AsListed } else { Order::Shuffled(&secret) };
    let terms = Terms { now: status.days, schedule, prune: args.prune, order };
    let mut plan = planner::import(&file.list, &bank, terms).map_err(|problems| file.refusal(&problems))?;
    let outcome = plan.outcome(&bank);
    if outcome.len() > bank.len() {
        planner::backup::check_size(&outcome)?;
    }
    let saved = backup::totals(file.on_disk())?;
    // The demo's totals go with the demo.
    let known = if status.has_real_bank && !saved.is_empty() { admin.totals()? } else { Vec::new() };
    let totals = planner::backup::missing_totals(&saved, &known, &file.list.rows, &plan);

    report::plan::left_out(project, &plan, verbose);
    report::plan::steps(&plan, schedule, verbose || args.dry_run);
    report::plan::rest(&plan, &bank, schedule, verbose);
    if !totals.is_empty() {
        say!("Restore {}.", count(totals.len(), "daily total"));
    }
    if !status.has_real_bank {
        ensure!(!plan.steps.is_empty(), "No row can be imported.");
        let demo = if status.last_day.is_some() { " removes the demo and" } else { "" };
        say!("This first import{demo} fixes {} as puzzle #1 for good.", schedule.first_day());
    }
    report::outlook::show(&outcome, status.days.today);
    if args.dry_run {
        say!("This was a dry run: nothing was changed.");
        return Ok(());
    }
    ask(&args.consent, &plan, &status, &admin.url)?;

    upload::photos(&admin, &file, &mut plan)?;
    remember(project, schedule, &plan.outcome(&bank))?;
    let changes = [plan.changes(), totals].concat();
    if changes.is_empty() {
        say!("Nothing to change.");
        return Ok(());
    }
    upload::changes(
        &admin,
        &changes,
        Commit { first_puzzle_date: schedule.first_day(), ..Commit::new(&status, Action::Import) },
    )?;
    conclude(project, &admin, &plan, changes.len());
    Ok(())
}

/// A site with no bank yet has no players to crowd out, so it takes a backup of any size.
fn ask(consent: &Consent, plan: &Plan, status: &Status, url: &str) -> Result<()> {
    if status.has_real_bank && plan.steps.len() > MANY_DAYS {
        consent.require(&format!(
            "This would change {}. One import may change {} and stay well inside a day's free database writes. \
             Beyond those, the Free plan stops the database until 00:00 UTC.",
            count(plan.steps.len(), "day"),
            count(MANY_DAYS, "day"),
        ))?;
    }
    match plan.steps.iter().filter(|step| step.overwrites()).count() {
        0 => Ok(()),
        overwrites => consent.require(&format!("This overwrites {} on {url}.", count(overwrites, "puzzle"))),
    }
}

/// The date of puzzle #1, which only the first import may choose.
fn first_day(args: &Args, list: &List, status: &Status) -> Result<Day> {
    let (set, earliest) = (status.first_puzzle_date, list.earliest(status.days.today));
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
            say!("first_puzzle_date is {set}, which makes your first puzzle, on {earliest}, {fate}.");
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

fn conclude(project: &Project, admin: &Admin, plan: &Plan, changes: usize) {
    let left_out = match plan.left_out.len() {
        0 => String::new(),
        rows => format!(", and left out {}", count(rows, "row")),
    };
    say!("Imported {} to {}{left_out}.", count(changes, "change"), admin.url);
    let puzzles = plan.steps.iter().filter_map(|step| step.after.as_ref());
    let pictures = puzzles.filter(|puzzle| !puzzle.withdrawn).flat_map(Puzzle::pictures);
    let links = pictures.filter(|picture| picture.source.is_some() && picture.photo.is_none()).count();
    if links > 0 {
        say!("Fetch the {} now with {}.", count(links, "linked photo"), project.command("photos sync"));
    }
}
