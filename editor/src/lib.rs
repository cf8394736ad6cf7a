//! What the editors' page works out, by the same reader and planner as the command. `web/desk.js` is the other half.
//!
//! Arguments and answers are JSON, apart from files. An error is a sentence for the editor.

mod form;
mod list;
mod proposal;
mod task;

use std::collections::HashMap;

use list::Dropped;
use lists::{Notation, SiteHabits};
use planner::{backup, figures::Figures};
use proposal::Proposal;
use protocol::{DayTotals, Need, Photo, Puzzle, Status};
use rules::{Currency, DecimalMark, Schedule};
use serde::Deserialize;
use serde_json::{from_str, json, to_string};
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

fn refuse<T>(sentence: impl AsRef<str>) -> Result<T> {
    Err(JsError::new(sentence.as_ref()))
}

/// How the site writes things.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Habits {
    currency: Option<Currency>,
    notation: Option<Notation>,
    has_decimal_comma: bool,
}

/// The site, as it was last loaded.
#[derive(Deserialize)]
struct Site {
    habits: Habits,
    status: Status,
    puzzles: Vec<Puzzle>,
}

impl Site {
    fn schedule(&self) -> Schedule {
        Schedule::starting(self.status.first_puzzle_date)
    }

    /// What an import builds on. The demo is not that, as the first import removes it.
    fn real_bank(&self) -> &[Puzzle] {
        if self.status.has_real_bank { &self.puzzles } else { &[] }
    }

    fn decimal_mark(&self) -> DecimalMark {
        if self.habits.has_decimal_comma { DecimalMark::Comma } else { DecimalMark::Point }
    }

    /// Of a new item.
    fn currency(&self) -> Currency {
        self.habits.currency.or(self.real_bank().last().map(|puzzle| puzzle.currency)).unwrap_or(Currency::USD)
    }
}

#[wasm_bindgen]
pub struct Desk {
    site: Site,
    dropped: Dropped,
    proposal: Option<Proposal>,
}

#[wasm_bindgen]
impl Desk {
    #[wasm_bindgen(constructor)]
    pub fn new(site: &str) -> Result<Self> {
        Ok(Self { site: from_str(site)?, dropped: Dropped::default(), proposal: None })
    }

    /// Takes the site afresh, and gives what it needs and the currency of a new item.
    pub fn load(&mut self, site: &str) -> Result<String> {
        self.site = from_str(site)?;
        let needs: Vec<_> = self.site.status.needs().iter().map(with_remedy).collect();
        Ok(json!({ "needs": needs, "currency": self.site.currency() }).to_string())
    }

    /// Reads a list, and keeps its rows for an import.
    pub fn read(&mut self, bytes: &[u8], choices: &str) -> Result<String> {
        let habits = SiteHabits::new(self.site.habits.currency, self.site.habits.notation);
        let (dropped, view) = list::read(bytes, from_str(choices)?, habits, self.site.real_bank());
        self.dropped = dropped;
        Ok(view.to_string())
    }

    /// Plans a task, and keeps the plan for `calls`.
    pub fn propose(&mut self, task: &str) -> Result<String> {
        self.proposal = None;
        let proposal = task::plan(&self.site, &self.dropped, from_str(task)?)?;
        Ok(self.proposal.insert(proposal).view().to_string())
    }

    /// The admin calls that carry out the last proposal, given what each of its uploads became.
    pub fn calls(&mut self, id: &str, photos: &str) -> Result<String> {
        let Some(proposal) = self.proposal.take() else { return refuse("There is no plan to apply.") };
        Ok(to_string(&proposal.calls(&self.site.status, from_str(id)?, &from_str(photos)?)?)?)
    }

    pub fn figures(&self, totals: &str) -> Result<String> {
        let figures = Figures::new(&self.site.puzzles, &from_str::<Vec<_>>(totals)?, self.site.schedule());
        let mut csv = Vec::new();
        figures.write_csv(&mut csv)?;
        Ok(json!({ "players": figures.players, "puzzles": figures.puzzles, "csv": String::from_utf8(csv)? })
            .to_string())
    }

    /// Where a backup keeps a photo, or null if these bytes are none.
    pub fn photo_path(&self, photo: &str, bytes: &[u8]) -> Result<String> {
        let folder = backup::photo_folder(backup::ARCHIVED_LIST.as_ref());
        Ok(to_string(&backup::photo_name(&from_str(photo)?, bytes).map(|name| folder.join(name)))?)
    }

    /// A backup's text files by their names, given the path of each photo by its digest.
    pub fn backup(&self, totals: &str, paths: &str) -> Result<String> {
        let paths: HashMap<String, String> = from_str(paths)?;
        let path_of = |photo: &Photo| paths.get(&photo.digest).map(Into::into);
        let rows: Vec<_> = self.site.puzzles.iter().map(|puzzle| backup::row(puzzle, path_of)).collect();
        let (mut list, mut days) = (Vec::new(), Vec::new());
        lists::write_csv(&mut list, &rows)?;
        lists::write_totals(&mut days, &from_str::<Vec<DayTotals>>(totals)?)?;
        let name = backup::ARCHIVED_LIST;
        Ok(to_string(&[
            (name.into(), String::from_utf8(list)?),
            (backup::totals_path(name.as_ref()), String::from_utf8(days)?),
        ])?)
    }

    /// For each path and digest, whether it is a backup's untouched photo, and whether that was never resized.
    pub fn copies(&self, files: &str) -> Result<String> {
        let files: Vec<(std::path::PathBuf, String)> = from_str(files)?;
        let kinds = files
            .iter()
            .map(|(path, digest)| backup::is_untouched(path, digest).then(|| json!({ "raw": backup::is_raw(path) })));
        Ok(to_string(&kinds.collect::<Vec<_>>())?)
    }
}

fn with_remedy(need: &Need) -> String {
    let remedy = match need {
        Need::EmptyToday | Need::ShortBank { .. } => "Add an item, or import a list.",
        Need::Demo => "Your first item or list replaces the demo.",
        Need::DeadPhotos { .. } => "Open each of those days, and give it a photo.",
        Need::Setting(_) | Need::JobStopped(_) | Need::JobFails(_) => "Tell whoever set the site up.",
    };
    format!("{need} {remedy}")
}

/// The limits that the page shares with the Worker, as a JavaScript module.
#[wasm_bindgen]
pub fn constants() -> String {
    let constants = [
        ("MAX_SIDE", photo::MAX_SIDE as usize),
        ("JPEG_QUALITY", photo::JPEG_QUALITY.into()),
        ("MAX_CUT_OUT_BYTES", photo::MAX_CUT_OUT_BYTES),
        ("MAX_PHOTOS_PER_CALL", protocol::MAX_PHOTOS_PER_CALL),
        ("UPLOAD_BATCH_BYTES", protocol::UPLOAD_BATCH_BYTES),
        ("MAX_CLUES", protocol::MAX_CLUES),
        ("MAX_LIST_BYTES", lists::MAX_BYTES),
    ];
    constants.map(|(name, value)| format!("export const {name} = {value};\n")).concat()
}
