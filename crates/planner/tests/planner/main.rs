#![cfg(test)]

mod importing;
mod mending;
mod properties;
mod repeats;

use lists::{Image, Row, Slot};
use planner::{List, Order, PhotoFile, Plan, Refusal, Step, Terms};
use protocol::{Photo, Puzzle};
use rules::{Calendar, Currency, Day, LiveDays, Schedule};

const TODAY: Day = Day::from_epoch_days(20_000);

fn day(offset: i32) -> Day {
    TODAY.plus(offset)
}

/// So many milliseconds into a day.
fn at(offset: i32, millis: i64) -> LiveDays {
    Calendar::UTC.live_days(Calendar::UTC.start(day(offset)).plus_millis(millis))
}

fn terms() -> Terms<'static> {
    Terms { now: at(0, 12 * 3_600_000), schedule: Schedule::starting(day(-10)), prune: false, order: Order::AsListed }
}

fn pruning() -> Terms<'static> {
    Terms { prune: true, ..terms() }
}

fn after(days: i32) -> Terms<'static> {
    Terms { now: at(days, 12 * 3_600_000), ..terms() }
}

/// Rows as `name price [@day] [#sku] [/package] [image] [withdrawn]`, with days counted from today and `_` for a space.
/// An image is a link, or `digest.jpg`.
fn list(rows: &str) -> List {
    let mut list = List::default();
    for (line, text) in (1..).zip(rows.split(',').filter(|text| !text.is_empty())) {
        let words: Vec<_> = text.split_whitespace().collect();
        let marked = |mark| words.iter().find_map(|word| word.strip_prefix(mark)).map(|rest| rest.replace('_', " "));
        let image = words.iter().find_map(|&word| match word.strip_suffix(".jpg") {
            Some(digest) => {
                list.files.insert(word.into(), PhotoFile { digest: digest.into(), is_exported: false });
                Some(Image::File(word.into()))
            }
            None => word.starts_with("http").then(|| Image::Url(word.into())),
        });
        list.rows.push(Row {
            line,
            name: words[0].replace('_', " "),
            package: marked('/'),
            sku: marked('#'),
            price: words[1].parse().unwrap(),
            currency: Currency::USD,
            image,
            source: None,
            slot: marked('@').map_or(Slot::Any, |offset| Slot::Date(day(offset.parse().unwrap()))),
            former_keys: Vec::new(),
            wrong_prices: Vec::new(),
            withdrawn: words.contains(&"withdrawn"),
            unseen: false,
            extras: Default::default(),
            further_sources: Vec::new(),
        });
    }
    list
}

fn stored(digest: &str) -> Photo {
    Photo { version: "v".into(), width: 1, height: 1, digest: format!("resized-{digest}"), raw: false }
}

/// The bank after importing `list`, photos included.
fn imported(list: &List, bank: &[Puzzle], terms: Terms) -> Vec<Puzzle> {
    let mut plan = planner::import(list, bank, terms).unwrap();
    plan.store(|path| Some(stored(&list.files[path].digest)));
    plan.outcome(bank)
}

fn bank(rows: &str) -> Vec<Puzzle> {
    imported(&list(rows), &[], terms())
}

/// The steps as `Kind day [name price] [upload]`.
fn describe(plan: &Plan) -> String {
    let step = |step: &Step| {
        let after = step.after.as_ref().map(|after| format!(" {} {}", after.name, after.price_cents.get() / 100));
        let upload = if step.uploads.is_empty() { "" } else { " upload" };
        format!("{:?} {}{}{upload}", step.kind, step.date.days_since(TODAY), after.unwrap_or_default())
    };
    plan.steps.iter().map(step).collect::<Vec<_>>().join(", ")
}

/// The steps, and the reasons for what is left out.
fn plan(rows: &str, bank: &[Puzzle], terms: Terms) -> (String, Vec<Refusal>) {
    let plan = planner::import(&list(rows), bank, terms).unwrap();
    (describe(&plan), plan.left_out.into_iter().map(|left| left.refusal).collect())
}

#[track_caller]
fn steps(rows: &str, bank: &[Puzzle], terms: Terms) -> String {
    let (steps, left_out) = plan(rows, bank, terms);
    assert_eq!(left_out, []);
    steps
}

/// The one refusal of an import that changes nothing.
#[track_caller]
fn refusal(rows: &str, bank: &[Puzzle], terms: Terms) -> Refusal {
    let (steps, mut left_out) = plan(rows, bank, terms);
    assert_eq!((&*steps, left_out.len()), ("", 1), "{rows}: {left_out:?}");
    left_out.remove(0)
}

/// Whether the answer of day `offset` waits for a later day.
fn is_held(bank: &[Puzzle], offset: i32) -> bool {
    let live = bank.iter().filter(|puzzle| !puzzle.withdrawn);
    let key = live.clone().find(|puzzle| puzzle.date == day(offset)).unwrap().item_key();
    live.clone().any(|puzzle| puzzle.date > day(offset) && puzzle.item_key() == key)
}
