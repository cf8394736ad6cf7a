//! `photos sync`. Photos are attached as they arrive, so a run that is stopped loses only its last few.

use std::{collections::HashMap, sync::Mutex};

use anyhow::{Result, anyhow, bail, ensure};
use protocol::{Attachment, Photo, Puzzle};
use rules::{Day, Schedule};
use ureq::{Agent, http::Uri};

use super::scan::remember;
use crate::{
    admin::Admin,
    parallel, picture,
    project::Project,
    report,
    term::{count, progress, say},
    upload::Batch,
};

/// A host that stays silent so many times in a row is not waited for again.
const PATIENCE: u32 = 16;

#[derive(clap::Args)]
pub struct Args {
    /// How many photos to fetch at a time
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..=32))]
    jobs: u8,
}

struct Link<'a> {
    url: &'a str,
    /// Each with the photo's place in it.
    puzzles: Vec<(&'a Puzzle, usize)>,
}

pub fn run(project: &Project, args: &Args) -> Result<()> {
    let admin = Admin::new(project)?;
    let (status, bank) = (admin.bank_status()?, admin.puzzles()?);
    let schedule = Schedule::starting(status.first_puzzle_date);
    let links = wanted(&bank, status.days.today);
    if links.is_empty() {
        say!("No linked photo is left to fetch.");
        return Ok(());
    }
    let bar = progress("Fetching photos", links.len());
    let fetcher = Fetcher { agent: picture::downloader(), silences: Mutex::default() };
    let (mut batch, mut pictured, mut failed) = (Batch::new(), Vec::new(), Vec::new());
    let outcome = parallel::each(
        &links,
        args.jobs.into(),
        |link| fetcher.fetch(link.url),
        |link, fetched| {
            match fetched {
                Ok(bytes) => pictured.extend(attach(&admin, batch.add(&admin, link, bytes)?)?),
                Err(fault) => failed
                    .extend(link.puzzles.iter().map(|(puzzle, _)| (puzzle.date, format!("{}: {fault:#}", link.url)))),
            }
            bar.inc(1);
            Ok(())
        },
    );
    let outcome = outcome.and_then(|()| attach(&admin, batch.send(&admin)?)).map(|last| pictured.extend(last));
    drop(bar);
    remember(project, schedule, &pictured)?;
    say!("Stored {}.", count(pictured.len(), "photo"));
    outcome?;

    failed.sort_by_key(|(date, _)| urgency(*date, status.days.today));
    let lines: Vec<_> =
        failed.iter().map(|(date, fault)| format!("{}  {fault}", report::day(schedule, *date))).collect();
    report::section("Not fetched", &lines, 5 * report::BRIEF);
    ensure!(
        failed.is_empty(),
        "{} could not be fetched; the games can still be played. Run this again later, or supply a photo with {}.",
        count(failed.len(), "photo"),
        project.command("bank correct DATE --photo FILE"),
    );
    Ok(())
}

/// Each link whose photo is missing or unsized, once, the soonest needed first.
fn wanted(bank: &[Puzzle], today: Day) -> Vec<Link<'_>> {
    let mut by_url: HashMap<&str, Vec<_>> = HashMap::new();
    for puzzle in bank.iter().filter(|puzzle| !puzzle.withdrawn) {
        let further = puzzle.extras.photos.iter().map(|picture| (&picture.source, &picture.photo));
        for (place, (source, photo)) in [(&puzzle.source, &puzzle.photo)].into_iter().chain(further).enumerate() {
            let is_due = |source: &&str| picture::is_link(source) && photo.as_ref().is_none_or(|photo| photo.raw);
            if let Some(url) = source.as_deref().filter(is_due) {
                by_url.entry(url).or_default().push((puzzle, place));
            }
        }
    }
    let mut links: Vec<_> = by_url.into_iter().map(|(url, puzzles)| Link { url, puzzles }).collect();
    links.sort_by_cached_key(|link| link.puzzles.iter().map(|(puzzle, _)| urgency(puzzle.date, today)).min());
    links
}

fn urgency(date: Day, today: Day) -> (u32, bool) {
    (date.days_since(today).unsigned_abs(), date < today)
}

/// Returns the puzzles as they now are.
fn attach(admin: &Admin, stored: Vec<(&Link, Photo)>) -> Result<Vec<Puzzle>> {
    let (mut puzzles, mut attachments) = (Vec::new(), Vec::new());
    for (link, photo) in stored {
        for &(puzzle, place) in &link.puzzles {
            let (mut puzzle, source, photo) = (puzzle.clone(), Some(link.url.to_owned()), Some(photo.clone()));
            puzzle.set_photo(place, photo.clone());
            attachments.push(Attachment {
                date: puzzle.date,
                item_key: puzzle.item_key(),
                source,
                photo,
                place,
                extras: None,
            });
            puzzles.push(puzzle);
        }
    }
    admin.attach(&attachments)?;
    Ok(puzzles)
}

struct Fetcher {
    agent: Agent,
    /// Timeouts in a row, by host.
    silences: Mutex<HashMap<String, u32>>,
}

impl Fetcher {
    fn fetch(&self, url: &str) -> Result<Vec<u8>> {
        let host = url.parse::<Uri>().ok().and_then(|uri| uri.authority().map(ToString::to_string)).unwrap_or_default();
        let silences = || self.silences.lock().map_err(|_| anyhow!("another download crashed"));
        if silences()?.get(&host).is_some_and(|count| *count >= PATIENCE) {
            bail!("not tried, as its host has stopped answering");
        }
        let original = picture::download(&self.agent, url);
        let is_silent = original.as_ref().is_err_and(|fault| fault.is::<picture::TooSlow>());
        silences()?
            .entry(host)
            .and_modify(|count| *count = if is_silent { *count + 1 } else { 0 })
            .or_insert(is_silent.into());
        picture::prepare(&original?)
    }
}

#[test]
fn a_silent_host_is_given_up_on() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/photo.jpg", silent.local_addr().unwrap());
    let agent = Agent::config_builder().proxy(None).timeout_global(Some(std::time::Duration::from_millis(5)));
    let fetcher = Fetcher { agent: agent.build().into(), silences: Mutex::default() };
    let fault = || fetcher.fetch(&url).unwrap_err().to_string();
    (0..PATIENCE).for_each(|_| assert_eq!(fault(), "its host took too long"));
    assert_eq!(fault(), "not tried, as its host has stopped answering");
}
