//! `scan`, and the copy of the bank that it and the build scan for.
//!
//! With `--remote` the bank comes straight from D1, through wrangler. So a machine that has never seen the bank cannot
//! pass by default, and a broken Worker cannot block the deploy that mends it.

use anyhow::{Context, Result, ensure};
use leaks::{self, Known};
use protocol::Puzzle;
use rules::{Cents, Day, Schedule};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    project::Project,
    term::{count, say},
};

const PAGE_ROWS: usize = 5000;

pub fn run(project: &Project) -> Result<()> {
    let deployed = if project.remote { deployed_items(project)? } else { Vec::new() };
    leaks::check(&project.root(), &deployed)?;
    let also = format!(", or of the {} in the deployed database", count(deployed.len(), "puzzle"));
    say!("public/ holds nothing of the banks on this machine{}.", if project.remote { &also } else { "" });
    Ok(())
}

/// Adds `puzzles` to the copy in `bank/`: the build cannot read the database.
pub fn remember(project: &Project, schedule: Schedule, puzzles: &[Puzzle]) -> Result<()> {
    let known = |puzzle: &Puzzle| Known {
        number: number(schedule, puzzle.date),
        name: puzzle.name.clone(),
        package: puzzle.package.clone(),
        price: puzzle.price_cents,
        source: puzzle.source.clone(),
        photos: puzzle.photo.iter().map(|photo| photo.digest.clone()).collect(),
        extras: puzzle.extras.clone(),
    };
    let label = if project.remote { "remote" } else { "local" };
    leaks::save(&project.root(), label, &puzzles.iter().map(known).collect::<Vec<_>>())
        .with_context(|| format!("Cannot write the leak scanner's copy in {}", project.root().join("bank").display()))
}

fn number(schedule: Schedule, date: Day) -> u32 {
    schedule.number_of(date).map_or(0, |number| number.get())
}

fn deployed_items(project: &Project) -> Result<Vec<Known>> {
    #[derive(Deserialize)]
    struct Stored {
        date: Day,
        name: String,
        package: Option<String>,
        price_cents: Cents,
        source: Option<String>,
        digest: Option<String>,
        extras: Option<String>,
    }
    let schedule = deployed_schedule(project)?;
    let (mut items, mut after) = (Vec::new(), String::new());
    loop {
        let columns = "date, name, package, price_cents, source, photo ->> 'digest' AS digest, extras";
        let sql = format!("SELECT {columns} FROM puzzles WHERE date > '{after}' ORDER BY date LIMIT {PAGE_ROWS}");
        let page: Vec<Stored> = query(project, &sql)?;
        let is_last = page.len() < PAGE_ROWS;
        for Stored { date, name, package, price_cents: price, source, digest, extras } in page {
            let (number, photos) = (number(schedule, date), digest.into_iter().collect());
            let extras = serde_json::from_str(extras.as_deref().unwrap_or("{}"))?;
            items.push(Known { number, name, package, price, source, photos, extras });
            after = date.to_string();
        }
        if is_last {
            return Ok(items);
        }
    }
}

/// Fails when the setting was changed after the first import, so that a deploy stops here.
fn deployed_schedule(project: &Project) -> Result<Schedule> {
    #[derive(Deserialize)]
    struct Site {
        first_date: Option<Day>,
        first_date_setting: Option<Day>,
    }
    let setting = project.site()?.settings.first_puzzle_date;
    let site = query::<Site>(project, "SELECT first_date, first_date_setting FROM site")?.pop();
    let Some(Site { first_date: Some(first), first_date_setting }) = site else {
        return Ok(Schedule::starting(setting));
    };
    ensure!(
        setting == first || Some(setting) == first_date_setting,
        "first_puzzle_date in site/site.toml is {setting}, but the deployed site's puzzle #1 is {first} for good. \
         Set it to {first}."
    );
    Ok(Schedule::starting(first))
}

fn query<T: DeserializeOwned>(project: &Project, sql: &str) -> Result<Vec<T>> {
    #[derive(Deserialize)]
    struct Answer<T> {
        results: Vec<T>,
    }
    let read = || {
        let output = project.wrangler(&["d1", "execute", "DB", "--remote", "--json", "--command", sql], "")?;
        let [answer]: [Answer<T>; 1] = serde_json::from_slice(&output)?;
        anyhow::Ok(answer.results)
    };
    read().context("Cannot read the deployed database")
}
