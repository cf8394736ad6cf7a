//! The bank as players' requests read it: one row for its state, and one for a puzzle.

mod runs;

use std::rc::Rc;

use platform::{
    App, Call, Error, Failure, Result,
    db::{self, Statement, sql},
    memory::{MemoryCache, Refresh},
    site,
};
use play::Puzzle;
use protocol::{Extras, Photo};
use rules::{Cents, Currency, Day, PuzzleNumber, Schedule};
pub use runs::{Days, Runs};
use serde::{Deserialize, Serialize};

thread_local! {
    static STATE: MemoryCache<(), BankState> = const { MemoryCache::new() };
    static PUZZLES: MemoryCache<Day, PricePuzzle> = const { MemoryCache::new() };
}

/// Lets this isolate see its own write at once, as long as D1 answers. Others see it within a minute and a half.
pub fn doubt() {
    STATE.with(MemoryCache::doubt);
    PUZZLES.with(MemoryCache::doubt);
}

/// Whether asking for this day's puzzle costs at most one D1 call a minute.
pub fn is_kept(date: Day) -> bool {
    PUZZLES.with(|shelf| shelf.holds(date))
}

/// The statements that must follow any change to which items are on which days, in the same batch.
pub fn settle() -> Result<[Statement; 2], Failure> {
    Ok([sql(include_str!("hold_repeats.sql"), ())?, sql(include_str!("find_runs.sql"), ())?])
}

/// `picture` has a `source`, by which it is known, and a `photo`.
pub fn set_further_photo(date: Day, place: usize, picture: impl Serialize) -> Result<Statement, Failure> {
    sql(include_str!("set_further_photo.sql"), (date, place, picture))
}

/// Retires every cached page. [`settle`] does this too.
pub fn revise() -> Result<Statement, Failure> {
    sql("UPDATE site SET revision = revision + 1", ())
}

#[derive(Deserialize)]
pub struct BankState {
    pub first_date: Option<Day>,
    pub first_date_setting: Option<Day>,
    pub bank_version: String,
    #[serde(deserialize_with = "db::json_column")]
    pub runs: Runs,
    pub published_through: Option<Day>,
    pub revision: u32,
}

impl BankState {
    pub async fn load(app: &App) -> Result<Self, Failure> {
        let query = "SELECT first_date, first_date_setting, bank_version, runs, published_through, revision FROM site";
        app.db()?.read(sql(query, ())?).await?.one()
    }

    pub async fn kept(call: &Call) -> Result<Rc<Self>> {
        let state = MemoryCache::get(&STATE, call, (), Refresh::First, async |app| Self::load(app).await.map(Some));
        state.await?.ok_or(Error::NoPuzzle)
    }

    pub fn schedule(&self) -> Schedule {
        schedule(self.first_date)
    }

    /// The day of the puzzle that a path names, such as the `1122` of `/answers/1122`.
    pub fn day_at(&self, id: &str) -> Result<Day> {
        let number = id.parse().ok().and_then(PuzzleNumber::new).filter(|number| number.to_string() == id);
        self.schedule().day_of(number.ok_or(Error::NotFound)?).ok_or(Error::NotFound)
    }

    /// What is wrong when `first_puzzle_date` was changed after the first real import.
    pub fn first_date_problem(&self) -> Option<String> {
        let setting = Some(site().settings.first_puzzle_date);
        let stored = self.first_date.filter(|_| setting != self.first_date && setting != self.first_date_setting)?;
        Some(format!("Puzzle #1 is {stored} for good. Set first_puzzle_date in site/site.toml to that."))
    }
}

/// The stored date wins, so that no edit of a setting can renumber the puzzles.
fn schedule(stored: Option<Day>) -> Schedule {
    Schedule::starting(stored.unwrap_or(site().settings.first_puzzle_date))
}

pub type PricePuzzle = Puzzle<Cents, Detail>;

pub struct Detail {
    pub currency: Currency,
    /// The price may be shown once this day is over. It is a later day while the item is scheduled again.
    pub reveal_date: Day,
    pub photo_version: Option<String>,
    /// Only the further photos that are stored.
    pub extras: Extras<Image>,
}

impl Detail {
    pub fn has_photo(&self, version: &str) -> bool {
        self.photo_version.as_deref() == Some(version)
            || self.extras.photos.iter().any(|image| image.version == version)
    }
}

/// The puzzle of a day that has begun.
pub async fn puzzle(call: &Call, date: Day, refresh: Refresh) -> Result<Rc<PricePuzzle>> {
    if date > call.app.days.today {
        return Err(Error::NoPuzzle);
    }
    let load = async move |app: &App| {
        load(app, date, date).await?.first().map(|row| row.to_puzzle(&row.photo_folder())).transpose()
    };
    MemoryCache::get(&PUZZLES, call, date, refresh, load).await?.ok_or(Error::NoPuzzle)
}

/// A puzzle's row, with its number.
pub struct Row {
    pub number: PuzzleNumber,
    pub columns: Columns,
}

#[derive(Deserialize)]
pub struct Columns {
    pub date: Day,
    pub name: String,
    pub package: Option<String>,
    pub currency: Currency,
    pub price_cents: Cents,
    pub reveal_date: Day,
    #[serde(deserialize_with = "db::json_column")]
    pub photo: Option<Photo>,
    #[serde(deserialize_with = "db::json_column")]
    pub extras: Option<Extras>,
    bank_version: String,
    first_date: Option<Day>,
}

/// The puzzles from `first` to `last`, secret or not. Only a single one comes with its extras.
pub async fn load(app: &App, first: Day, last: Day) -> Result<Vec<Row>, Failure> {
    let query =
        "SELECT date, name, package, currency, price_cents, reveal_date, photo, puzzles.bank_version, first_date,
         iif(?1 = ?2, extras, NULL) AS extras FROM site, puzzles WHERE id = 1 AND date BETWEEN ?1 AND ?2 ORDER BY date";
    let mut rows = Vec::new();
    for columns in app.db()?.read(sql(query, (first, last))?).await?.all::<Columns>()? {
        let number = schedule(columns.first_date).number_of(columns.date);
        rows.extend(number.map(|number| Row { number, columns }));
    }
    Ok(rows)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PublicPuzzle<'a> {
    id: PuzzleNumber,
    game_date: Day,
    name: &'a str,
    package_label: Option<&'a str>,
    currency: Currency,
    image: Option<Image>,
}

#[derive(Serialize)]
pub struct Image {
    pub url: String,
    pub alt: String,
    pub width: u32,
    pub height: u32,
    version: String,
}

impl Row {
    /// Where players get its photos.
    pub fn photo_folder(&self) -> String {
        format!("/media/puzzles/{}", self.number)
    }

    /// Its first photo, and its extras with the further ones.
    pub fn shown(&self, folder: &str) -> (Option<Image>, Extras<Image>) {
        let Columns { name, photo, extras, .. } = &self.columns;
        let image = |Photo { version, width, height, .. }| Image {
            url: format!("{folder}/{version}"),
            alt: name.clone(),
            width,
            height,
            version,
        };
        let further = |extras: &Extras| {
            extras.with_photos(extras.photos.iter().filter_map(|picture| picture.photo.clone()).map(image).collect())
        };
        (photo.clone().map(image), extras.as_ref().map(further).unwrap_or_default())
    }

    pub fn to_puzzle(&self, photo_folder: &str) -> Result<PricePuzzle, Failure> {
        let Self { number, columns: row } = self;
        let (image, extras) = self.shown(photo_folder);
        let public = PublicPuzzle {
            id: *number,
            game_date: row.date,
            name: &row.name,
            package_label: row.package.as_deref(),
            currency: row.currency,
            image,
        };
        let photo_version = row.photo.as_ref().map(|photo| photo.version.clone());
        Ok(Puzzle {
            number: *number,
            date: row.date,
            bank_version: row.bank_version.clone(),
            public: serde_json::value::to_raw_value(&public)?,
            secret: row.price_cents,
            detail: Detail { currency: row.currency, reveal_date: row.reveal_date, photo_version, extras },
        })
    }
}
