//! `bank correct` and `bank withdraw`: what can be done to a puzzle even once its day is frozen.

use std::{path::Path, str::FromStr};

use anyhow::{Context, Result, anyhow};
use bank::leaks::digest;
use protocol::{Attachment, Correction, Puzzle, Status, check_item, item_key};
use rules::{Day, PuzzleNumber, Schedule};

use super::scan::remember;
use crate::{
    admin::Admin,
    picture,
    project::Project,
    report,
    term::{Consent, say},
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").required(true).multiple(true))]
pub struct Args {
    /// A date such as 2027-01-31, a puzzle number, or today
    puzzle: Which,
    /// The item's name, on every day that it is scheduled
    #[arg(long, group = "what", allow_hyphen_values = true)]
    name: Option<String>,
    /// Its package, such as "12 oz", or "" for none
    #[arg(long, group = "what", allow_hyphen_values = true)]
    package: Option<String>,
    /// This day's photo
    #[arg(long, group = "what", value_name = "FILE_OR_URL")]
    photo: Option<String>,
}

#[derive(clap::Args)]
pub struct Withdrawal {
    /// A date such as 2027-01-31, a puzzle number, or today
    puzzle: Which,
    #[command(flatten)]
    consent: Consent,
}

#[derive(Clone, Copy)]
enum Which {
    Today,
    Date(Day),
    Number(PuzzleNumber),
}

impl FromStr for Which {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.trim_start_matches('#').parse().ok().and_then(PuzzleNumber::new).map(Self::Number);
        let today = text.eq_ignore_ascii_case("today").then_some(Self::Today);
        let date = text.parse().ok().map(Self::Date);
        number.or(today).or(date).ok_or("expected a date such as 2027-01-31, a puzzle number, or today")
    }
}

impl Which {
    fn find(self, admin: &Admin, status: &Status) -> Result<(Puzzle, Schedule)> {
        let schedule = Schedule::starting(status.first_puzzle_date);
        let date = match self {
            Self::Today => status.now.day(),
            Self::Date(date) => date,
            Self::Number(number) => {
                schedule.day_of(number).with_context(|| format!("There is no puzzle #{number}."))?
            }
        };
        let puzzle =
            admin.puzzle(date)?.with_context(|| format!("There is no puzzle {}.", report::day(schedule, date)))?;
        Ok((puzzle, schedule))
    }
}

pub fn run(project: &Project, args: &Args) -> Result<()> {
    let admin = Admin::new(project)?;
    let (before, schedule) = args.puzzle.find(&admin, &admin.status()?)?;
    let mut after = before.clone();
    let tidy = |text: &String| text.split_whitespace().collect::<Vec<_>>().join(" ");
    after.name = args.name.as_ref().map_or(after.name, tidy);
    after.package = args.package.as_ref().map(tidy).or(after.package).filter(|package| !package.is_empty());
    check_item(&after.name, after.package.as_deref(), after.price_cents)
        .map_err(|fault| anyhow!("Nothing was changed: {fault}."))?;
    let photo = args
        .photo
        .as_ref()
        .map(|place| load(place).with_context(|| format!("Nothing was changed. {place}")))
        .transpose()?;

    let day = report::day(schedule, after.date);
    if after != before {
        remember(project, schedule, &[&after])?;
        admin.correct(after.date, &Correction { name: after.name.clone(), package: after.package.clone() })?;
        say!("{day}  {} -> {}", report::item(&before), report::item(&after));
    } else if photo.is_none() {
        say!("{day} is already called {}.", report::item(&after));
    }
    if let Some((source, bytes)) = photo {
        (after.source, after.photo) = (Some(source), admin.upload([bytes.as_slice()])?.pop());
        remember(project, schedule, &[&after])?;
        // The recorded source stays, so that importing the unedited list again does not bring the old photo back.
        let (source, item_key) = (before.source.or(after.source), item_key(&after.name, after.package.as_deref()));
        admin.attach(&[Attachment { date: after.date, item_key, source, photo: after.photo }])?;
        say!("{day} has its new photo.");
    }
    Ok(())
}

/// The photo's source, and the bytes to store.
fn load(place: &str) -> Result<(String, Vec<u8>)> {
    if picture::is_link(place) {
        return Ok((place.to_owned(), picture::prepare(&picture::download(&picture::downloader(), place)?)?));
    }
    let original = picture::read(Path::new(place))?;
    Ok((format!("sha256:{}", digest(&original)), picture::prepare(&original)?))
}

pub fn withdraw(project: &Project, args: &Withdrawal) -> Result<()> {
    let admin = Admin::new(project)?;
    let status = admin.status()?;
    let (puzzle, schedule) = args.puzzle.find(&admin, &status)?;
    let title = format!("{}, {}", report::day(schedule, puzzle.date), report::item(&puzzle));
    if !puzzle.withdrawn {
        let effect = match puzzle.date {
            date if date.is_over(status.now) => "It leaves the answer pages and Unlimited.",
            date if date.is_frozen(status.now) => "Its games end, and its day has no puzzle.",
            _ => "Its day will have no puzzle: to give the day another item, import a row with that date instead.",
        };
        args.consent.require(&format!("This withdraws {title}, for good. {effect}"))?;
        admin.withdraw(puzzle.date)?;
    }
    say!("{title}, is withdrawn.");
    Ok(())
}
