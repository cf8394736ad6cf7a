//! What an editor can ask for, and the plan for each.

use std::{collections::HashMap, path::PathBuf};

use lists::Image;
use planner::{Kind, List, Order, PhotoFile, Plan, Refusal, Step, Terms, backup, effects};
use protocol::{Action, Commit, DayTotals, Puzzle};
use rules::{Day, Schedule};
use serde::Deserialize;

use crate::{
    Result, Site,
    form::Form,
    list::Dropped,
    proposal::{Proposal, Route},
    refuse,
};

/// A `target` is the puzzle as the editor saw it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Task {
    /// With no date, it takes the first free day.
    Add {
        date: Option<Day>,
        form: Form,
    },
    Correct {
        target: Puzzle,
        form: Form,
    },
    Replace {
        target: Puzzle,
        form: Form,
    },
    Withdraw {
        target: Puzzle,
    },
    Move {
        target: Puzzle,
        to: Day,
    },
    BringBack {
        target: Puzzle,
        to: Day,
    },
    Import(Import),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Import {
    /// The digest of each photo file, by the path that the list gives it.
    files: HashMap<PathBuf, String>,
    prune: bool,
    /// With none, new items keep the file's order.
    shuffle: Option<String>,
    start_at_one: bool,
    /// The text of a backup's totals, and the site's own.
    totals: Option<(String, Vec<DayTotals>)>,
}

/// Another editor may have moved, renamed or withdrawn it since it was `seen`.
fn find<'a>(site: &'a Site, seen: &Puzzle) -> Result<&'a Puzzle> {
    let key = seen.name_key();
    let is_it = |puzzle: &&Puzzle| puzzle.name_key() == key || puzzle.former_keys.contains(&key);
    let could_be =
        |puzzle: &&Puzzle| puzzle.date == seen.date || !puzzle.withdrawn && !site.status.days.is_over(puzzle.date);
    let distance = |puzzle: &&Puzzle| (puzzle.date.days_since(seen.date).abs(), puzzle.withdrawn);
    let candidates = site.puzzles.iter().filter(could_be).filter(is_it);
    let nearest = candidates.min_by_key(distance).filter(|puzzle| !puzzle.withdrawn);
    nearest.map_or_else(|| refuse(format!("{} is no longer in the calendar.", seen.name)), Ok)
}

fn refused<T>(refusal: &Refusal) -> Result<T> {
    refuse(format!("Nothing was changed: {refusal}."))
}

pub fn plan(site: &Site, dropped: &Dropped, task: Task) -> Result<Proposal> {
    let now = site.status.days;
    match task {
        Task::Add { date, form } => add(site, site.real_bank(), &form.list(site, date)?, Action::Add),
        Task::Correct { target, form } => correct(site, find(site, &target)?, &target, &form),
        Task::Replace { target, form } => replace(site, find(site, &target)?, &form),
        Task::Withdraw { target } => {
            let Puzzle { date, name, .. } = find(site, &target)?;
            let warning = format!("This withdraws {name} from {date}. {}", effects::of_withdrawal(*date, now));
            Ok(Proposal { plan: Plan::default(), warnings: vec![warning], route: Route::Withdraw(*date) })
        }
        Task::Move { target, to } => {
            moving(site, planner::shift(&site.puzzles, find(site, &target)?.date, to, site.schedule(), now))
        }
        Task::BringBack { target, to } => {
            moving(site, planner::bring_back(&site.puzzles, &target, to, site.schedule(), now))
        }
        Task::Import(import) => import_list(site, dropped, import),
    }
}

fn moving(site: &Site, plan: std::result::Result<Plan, Refusal>) -> Result<Proposal> {
    if !site.status.has_real_bank {
        return refuse("The demo cannot be reordered. Add an item or import a list first.");
    }
    let plan = plan.or_else(|why| refused(&why))?;
    Ok(Proposal {
        plan,
        warnings: Vec::new(),
        route: Route::Import(Commit::new(&site.status, Action::Move), Vec::new()),
    })
}

fn correct(site: &Site, before: &Puzzle, seen: &Puzzle, form: &Form) -> Result<Proposal> {
    let (date, now, edit) = (before.date, site.status.days, form.edit(site, before.currency)?);
    let (after, uploads) = form.dress(before, seen);
    let dressed = |puzzle: &Puzzle| if puzzle == before { after.clone() } else { puzzle.clone() };
    let bank: Vec<_> = site.puzzles.iter().map(dressed).collect();
    let correction = planner::correct(&bank, date, &edit, now).or_else(|why| refused(&why))?;
    let is_repriced = edit.price.is_some_and(|price| price != before.price_cents);
    let effect = match effects::of_new_price(date, now) {
        Some(effect) if is_repriced => Some(effect),
        Some(_) => Some("Players see the change within two minutes, and their games go on."),
        None => now.is_over(date).then_some("Its answer page and Unlimited show the change. The day's results stand."),
    };
    let step =
        Step { date, kind: Kind::Photo, before: Some(before.clone()), after: Some(after), uploads, moved_to: None };
    let moved = (date != seen.date).then(|| format!("{} is now on {date}, and this changes it there.", before.name));
    let warnings = moved.into_iter().chain(form.clashes(before, seen)).chain(effect.map(String::from)).collect();
    Ok(Proposal {
        plan: Plan { steps: vec![step], ..Plan::default() },
        warnings,
        route: Route::Correct(date, Box::new(correction)),
    })
}

fn replace(site: &Site, old: &Puzzle, form: &Form) -> Result<Proposal> {
    let (date, now) = (old.date, site.status.days);
    let withdrawn = |puzzle: &Puzzle| match puzzle == old {
        true => Puzzle { withdrawn: true, unseen: date > now.today, ..old.clone() },
        false => puzzle.clone(),
    };
    let bank: Vec<_> = site.real_bank().iter().map(withdrawn).collect();
    let mut proposal = add(site, &bank, &form.list(site, Some(date))?, Action::Replace)?;
    if let (Route::Import(commit, _), true) = (&mut proposal.route, site.status.has_real_bank) {
        commit.withdraws = Some(date);
        let effect = match date {
            _ if now.is_over(date) => "It leaves the answer pages and Unlimited, and the day's results are cleared.",
            _ if date <= now.today => {
                "Games in progress start again with the new item, and so do the day's totals. Finished games keep their streaks."
            }
            _ => "No player has seen it, and it can be brought back on an empty day.",
        };
        proposal.warnings.push(format!("This withdraws {} from {date}. {effect}", old.name));
    }
    Ok(proposal)
}

fn add(site: &Site, bank: &[Puzzle], list: &List, action: Action) -> Result<Proposal> {
    let first = if site.status.has_real_bank {
        None
    } else {
        list.earliest(site.status.days.today).min(Some(site.status.days.today))
    };
    let mut proposal = schedule(site, bank, list, first, |terms| terms, action)?;
    if let Some(left) = proposal.plan.left_out.first() {
        return refused(&left.refusal);
    }
    if proposal.plan.steps.is_empty() {
        return refuse("The calendar already has this item at this price.");
    }
    for step in proposal.plan.steps.iter().filter(|step| step.overwrites()) {
        let name = step.before.as_ref().map_or("", |before| &before.name);
        proposal.warnings.push(match step.moved_to {
            Some(to) => format!("{name} moves from {} to {to}.", step.date),
            None => format!("This changes {name}, which is already on {}.", step.date),
        });
    }
    Ok(proposal)
}

fn import_list(site: &Site, dropped: &Dropped, import: Import) -> Result<Proposal> {
    let file = |(path, digest): (PathBuf, String)| {
        let is_exported = backup::is_untouched(&path, &digest);
        (path, PhotoFile { digest, is_exported })
    };
    let mut list = List { rows: dropped.0.clone(), files: import.files.into_iter().map(file).collect() };
    // The photos of an item that has some need not be dropped in again. A row that names none keeps what is stored.
    let is_absent = |image: &Image| matches!(image, Image::File(path) if !list.files.contains_key(path));
    for row in &mut list.rows {
        row.image.take_if(|image| is_absent(image));
        if row.extras.photos.iter().any(is_absent) {
            row.extras.photos.clear();
        }
    }
    let first = list.earliest(site.status.days.today).filter(|_| import.start_at_one && !site.status.has_real_bank);
    let order = import.shuffle.as_deref().map_or(Order::AsListed, Order::Shuffled);
    let mut proposal = schedule(
        site,
        site.real_bank(),
        &list,
        first,
        |terms| Terms { prune: import.prune, order, ..terms },
        Action::Import,
    )?;
    if let (Some((saved, known)), Route::Import(_, totals)) = (&import.totals, &mut proposal.route)
        && lists::is_totals(saved.as_bytes())
    {
        let known = if site.status.has_real_bank { known.as_slice() } else { &[] };
        *totals = backup::missing_totals(&lists::read_totals(saved.as_bytes())?, known, &list.rows, &proposal.plan);
    }
    let revived = proposal.plan.steps.iter().filter(|step| proposal.plan.revived.binary_search(&step.date).is_ok());
    for Puzzle { name, date, .. } in revived.filter_map(|step| step.after.as_ref()) {
        proposal.warnings.push(format!("{name} was withdrawn, and its row brings it back on {date}."));
    }
    if site.status.has_real_bank && proposal.plan.steps.len() > effects::MANY_DAYS {
        proposal.warnings.push(
            "So many changes may use up the day's free database writes, which stops the games until 00:00 UTC.".into(),
        );
    }
    if let count @ 1.. = proposal.plan.steps.iter().filter(|step| step.overwrites()).count() {
        proposal.warnings.push(format!("This overwrites {count} of the puzzles in the calendar."));
    }
    Ok(proposal)
}

/// `first` is the date of puzzle #1, where a first import chooses one.
fn schedule<'a>(
    site: &Site,
    bank: &[Puzzle],
    list: &List,
    first: Option<Day>,
    amend: impl FnOnce(Terms<'a>) -> Terms<'a>,
    action: Action,
) -> Result<Proposal> {
    let first = first.unwrap_or(site.status.first_puzzle_date);
    let terms =
        Terms { now: site.status.days, schedule: Schedule::starting(first), prune: false, order: Order::AsListed };
    let plan = planner::import(list, bank, amend(terms))?;
    backup::check_size(&plan.outcome(bank))?;
    let demo = if site.puzzles.is_empty() { "" } else { " removes the demo and" };
    let warning = (!site.status.has_real_bank).then(|| format!("This{demo} fixes {first} as puzzle #1 for good."));
    let commit = Commit { first_puzzle_date: first, ..Commit::new(&site.status, action) };
    Ok(Proposal { plan, warnings: warning.into_iter().collect(), route: Route::Import(commit, Vec::new()) })
}
