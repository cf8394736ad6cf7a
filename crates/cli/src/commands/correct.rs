//! `bank correct`: mends a puzzle, even once its day is frozen.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use leaks::digest;
use planner::{Edit, effects};
use protocol::{Attachment, Correction, Puzzle};
use rules::{Cents, Currency, DecimalMark, Schedule};

use super::scan::remember;
use crate::{
    admin::Admin,
    picture,
    project::Project,
    report::{self, full},
    term::{Consent, say},
    which::Which,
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
    /// This day's price, such as 4.99
    #[arg(long, group = "what")]
    price: Option<String>,
    /// This day's currency, such as EUR
    #[arg(long, group = "what", value_name = "CODE")]
    currency: Option<Currency>,
    /// What your list now calls the item: its sku, or your shop's handle or id
    #[arg(long, group = "what", allow_hyphen_values = true)]
    sku: Option<String>,
    /// This day's photo
    #[arg(long, group = "what", value_name = "FILE_OR_URL")]
    photo: Option<String>,
    #[command(flatten)]
    consent: Consent,
}

pub fn run(project: &Project, args: &Args) -> Result<()> {
    let admin = Admin::new(project)?;
    let (status, bank) = (admin.bank_status()?, admin.puzzles()?);
    let (date, schedule) = (args.puzzle.date(&status)?, Schedule::starting(status.first_puzzle_date));
    let day = report::day(schedule, date);
    let before = bank.iter().find(|puzzle| puzzle.date == date && !puzzle.withdrawn);
    let before = before.with_context(|| format!("There is no puzzle {day}."))?;
    let tidy = |text: &Option<String>| Some(text.as_ref()?.split_whitespace().collect::<Vec<_>>().join(" "));
    let currency = args.currency.unwrap_or(before.currency);
    ensure!(
        args.price.is_some() || currency.decimals() == before.currency.decimals(),
        "{currency} has {} decimals and {} has {}, so give the --price too.",
        currency.decimals(),
        before.currency,
        before.currency.decimals()
    );
    // What the command prints for pasting is written with a point, whatever the site's language.
    let price = args.price.as_ref().map(|typed| Cents::parse_typed(typed, DecimalMark::Point, currency.decimals()));
    let edit = Edit {
        name: tidy(&args.name),
        package: tidy(&args.package),
        price: price.transpose().context("--price")?,
        currency: args.currency,
        sku: args.sku.clone().filter(|sku| !sku.is_empty()),
    };
    let correction = planner::correct(&bank, date, &edit, status.days)
        .map_err(|refusal| anyhow!("Nothing was changed: {refusal}."))?;

    let photo = args
        .photo
        .as_ref()
        .map(|place| load(place).with_context(|| format!("Nothing was changed. {place}")))
        .transpose()?;

    let mut after = corrected(before, &correction, &edit);
    if let Some(effect) = effects::of_new_price(date, status.days).filter(|_| after.price_cents != before.price_cents) {
        args.consent.require(&format!(
            "This changes {day}, {}, to {}. {effect}",
            full(before),
            report::price(&after)
        ))?;
    }
    if after != *before {
        remember(project, schedule, std::slice::from_ref(&after))?;
        admin.correct(date, &correction)?;
        let sku = edit.sku.map(|sku| format!(", sku {sku}")).unwrap_or_default();
        say!("{day}  {} -> {}{sku}", full(before), full(&after));
        note_other_days(project, &bank, before, &after);
    } else if photo.is_none() {
        say!("{day} is already {}.", full(&after));
    }
    if let Some((source, bytes)) = photo {
        (after.source, after.photo) = (Some(source), admin.upload([bytes.as_slice()])?.pop());
        remember(project, schedule, std::slice::from_ref(&after))?;
        // The recorded source stays, so that importing the unedited list again does not bring the old photo back.
        let (item_key, source) = (after.item_key(), before.source.clone().or(after.source));
        admin.attach(&[Attachment { date, item_key, source, photo: after.photo, place: 0, extras: None }])?;
        say!("{day} has its new photo.");
    }
    Ok(())
}

/// What the Worker makes of `before`. It is sent no correction that changes nothing.
fn corrected(before: &Puzzle, correction: &Correction, edit: &Edit) -> Puzzle {
    let mut after = Puzzle {
        name: correction.name.clone(),
        package: correction.package.clone(),
        price_cents: correction.price_cents.unwrap_or(before.price_cents),
        currency: correction.currency.unwrap_or(before.currency),
        sku: edit.sku.clone().or(before.sku.clone()),
        ..before.clone()
    };
    if after != *before {
        let label = correction.labels.iter().find(|label| label.date == before.date);
        let is_renamed = (&after.name, &after.package) != (&before.name, &before.package);
        after.item_key = label.map(|label| label.item_key.clone()).or(after.item_key.filter(|_| !is_renamed));
    }
    after
}

fn note_other_days(project: &Project, bank: &[Puzzle], before: &Puzzle, after: &Puzzle) {
    let shares_price = |other: &&Puzzle| {
        other.date != before.date
            && !other.withdrawn
            && other.price_cents == before.price_cents
            && other.name_key() == before.name_key()
    };
    for other in
        bank.iter().filter(|_| after.price_cents != before.price_cents).filter(shares_price).take(report::BRIEF)
    {
        let command = project.command(&format!(
            "bank correct {} --price {}",
            other.date,
            after.price_cents.with_decimals(after.currency.decimals())
        ));
        say!("{} has this item at the old price. To change that too, run {command}.", other.date);
    }
}

/// The photo's source, and the bytes to store.
fn load(place: &str) -> Result<(String, Vec<u8>)> {
    if picture::is_link(place) {
        return Ok((place.to_owned(), picture::prepare(&picture::download(&picture::downloader(), place)?)?));
    }
    let original = picture::read(Path::new(place))?;
    Ok((format!("sha256:{}", digest(&original)), picture::prepare(&original)?))
}
