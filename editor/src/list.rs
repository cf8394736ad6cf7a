//! A list that an editor has dropped in.

use std::collections::{BTreeSet, HashMap};

use lists::{Choices, DateOrder, Field, Image, Options, Problem, Remembered, Row, SiteHabits};
use protocol::{Puzzle, name_key};
use rules::{Currency, DecimalMark};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::form::NO_CURRENCY;

/// Its rows, if it could be read.
#[derive(Default)]
pub struct Dropped(pub Vec<Row>);

/// The page's counterparts of the command's options.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Controls {
    choices: Choices,
    /// As it was typed.
    currency: Option<String>,
    remembered: Vec<Remembered>,
    has_decimal_comma: Option<bool>,
    dates: Option<DateOrder>,
    sheet: Option<String>,
}

pub fn read(bytes: &[u8], controls: Controls, site: SiteHabits, bank: &[Puzzle]) -> (Dropped, Value) {
    let Controls { mut choices, currency, remembered, has_decimal_comma, dates, sheet } = controls;
    choices.currency = currency.as_ref().and_then(|code| code.parse().ok());
    let is_mistyped = currency.is_some() && choices.currency.is_none();
    let decimal = has_decimal_comma.map(|comma| if comma { DecimalMark::Comma } else { DecimalMark::Point });
    let options = Options { decimal, dates, sheet, choices, site, remembered };
    let outline = lists::outline(bytes, &options).ok();
    let (reading, mut faults) = match lists::parse(bytes, &options) {
        Ok(reading) => (Some(reading), Vec::new()),
        Err(problems) => (
            None,
            problems.0.iter().filter(|problem| !problem.cause.starts_with("the headings are")).map(fault).collect(),
        ),
    };
    if let (Some(reading), Some(last)) = (&reading, bank.last())
        && reading.assumes_dollars()
        && bank.iter().all(|puzzle| puzzle.currency != Currency::USD)
    {
        let text =
            format!("The bank is in {}, and this file does not say what it is in. Give its currency.", last.currency);
        faults.push(json!({ "text": text }));
    }
    faults.extend(is_mistyped.then(|| json!({ "text": NO_CURRENCY })));
    let rows = reading.as_ref().map_or(&[][..], |reading| &reading.rows);
    let pictured = bank.iter().filter(|puzzle| puzzle.photo.is_some());
    let stored: HashMap<_, _> = pictured.map(|puzzle| (puzzle.name_key(), 1 + puzzle.extras.photos.len())).collect();
    let files = rows.iter().flat_map(|row| {
        let stored = stored.get(&name_key(&row.name, row.package.as_deref())).copied().unwrap_or_default();
        let files = row.images().enumerate().filter(|(_, (_, image))| matches!(image, Image::File(_)));
        files.map(move |(place, (_, image))| (row.line, image.to_string(), place < stored))
    });
    let skipped = reading.iter().flat_map(|reading| &reading.skipped).map(|row| (row.line, row.why.to_string()));
    let view = json!({
        "fields": Field::all().map(|field| (field, field.to_string())).collect::<Vec<_>>(),
        "headings": outline.as_ref().map_or(&[][..], |outline| &outline.headings),
        "columns": outline.as_ref().map_or(&[][..], |outline| &outline.columns),
        "names": outline.as_ref().map_or(&[][..], |outline| &outline.names),
        "faults": faults,
        "items": rows.len(),
        "currencies": rows.iter().map(|row| row.currency.to_string()).collect::<BTreeSet<_>>(),
        "files": files.collect::<Vec<_>>(),
        "skipped": skipped.collect::<Vec<_>>(),
        "shop": reading.as_ref().and_then(|reading| reading.shop),
        "chosen": reading.as_ref().map(|reading| &reading.choices),
    });
    (Dropped(reading.map(|reading| reading.rows).unwrap_or_default()), view)
}

/// The reader ends some causes with the option that the command would need. Here that is a control below the faults.
fn fault(Problem { row, column, value, cause }: &Problem) -> Value {
    let is_option = |clause: &str| clause.contains(" --") && !clause.contains("--currency says");
    let cause = match cause.rsplit_once(": ") {
        Some((cause, remedy)) if is_option(remedy) => format!("{cause}: choose below"),
        _ => cause.replace("--currency", "chosen currency"),
    };
    let place = column.iter().map(|column| format!("{column}:"));
    json!({ "row": row, "text": place.chain(value.clone()).chain([cause]).collect::<Vec<_>>().join(" ") })
}
