//! Bringing linked photos into R2, as many a run as its CPU time allows.

use platform::{
    App, Failure,
    db::{Rows, Statement, sql},
};
use protocol::Photo;
use rules::Day;
use serde::{Deserialize, Serialize};

use super::download::download;
use crate::{bank, media};

/// With their redirects, these stay inside a run's 50 subrequests.
const PHOTOS_PER_RUN: usize = 6;
/// A run has time for one photo of the largest size. Fetching and storing another costs as much as this many bytes.
const BYTES_PER_PHOTO: usize = 250_000;
/// A link that keeps failing is tried ever more rarely, down to about once in three weeks.
const LONGEST_WAIT_DOUBLINGS: u32 = 9;
const CUT_SHORT: &str = "the run was cut short";

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Today's and tomorrow's.
    Tomorrow,
    /// Any day's, nearest first.
    Nearest,
}

/// A day's link, and how fetching it has gone.
#[derive(Clone, Serialize, Deserialize)]
struct Link {
    date: Day,
    /// 0 for the first photo.
    place: usize,
    source: String,
    photo: Option<Photo>,
    photo_error: Option<String>,
    photo_failures: u32,
    photo_retry_at: String,
}

/// `None` when no photo is due. Fails only when one that players need now cannot be had, and only after trying the others.
pub async fn fetch_due(app: &App, reach: Reach) -> Result<Option<String>, Failure> {
    let (db, today) = (app.db()?, app.days.today);
    let is_urgent = |link: &Link| (0..=1).contains(&link.date.days_since(today));
    let query = sql(include_str!("photos_due.sql"), (today, today.plus(1), app.now, PHOTOS_PER_RUN))?;
    let mut due: Vec<Link> = db.read(query).await?.all()?;
    due.retain(|link| reach == Reach::Nearest || is_urgent(link));
    due.sort_by_key(|link| (!is_urgent(link), link.photo_failures, link.date.days_since(today).abs(), link.place));
    // After a run that was killed, they are tried one at a time, so that the one to blame holds up no other.
    let was_cut_short = due.first().is_some_and(|link| link.photo_error.as_deref() == Some(CUT_SHORT));
    due.truncate(if was_cut_short { 1 } else { PHOTOS_PER_RUN });
    if due.is_empty() {
        return Ok(None);
    }
    db.write_all(&note(&due.iter().map(|link| link.failed(app, CUT_SHORT.into())).collect::<Vec<_>>())?).await?;

    let (mut spent, mut failed) = (0, Vec::new());
    for link in &mut due {
        match fetch(app, &link.source, &mut spent).await {
            Ok(None) => {}
            Ok(photo) => (link.photo, link.photo_error) = (photo, None),
            Err(Failure(cause)) => {
                *link = link.failed(app, cause);
                failed.push(is_urgent(link));
            }
        }
    }
    let outcome = format!("photos fetched: {}, failed: {}", attach(app, &due).await?, failed.len());
    if failed.contains(&true) { Err(Failure(outcome)) } else { Ok(Some(outcome)) }
}

/// `None` when the run has no room left for it. The little that dead links have `spent` leaves room for any photo.
async fn fetch(app: &App, source: &str, spent: &mut usize) -> Result<Option<Photo>, Failure> {
    let room = photo::MAX_BYTES.saturating_sub(if *spent < BYTES_PER_PHOTO { 0 } else { *spent });
    if room == 0 {
        return Ok(None);
    }
    let Some(file) = download(source, room).await? else {
        *spent += room;
        let cause = "the file is too large for the Worker, but not for `photos sync`";
        return if room < photo::MAX_BYTES { Ok(None) } else { Err(Failure::new(cause)) };
    };
    *spent += file.len();
    let photo = media::store(app, photo::clean(&file).map_err(Failure::new)?, true).await?;
    *spent += BYTES_PER_PHOTO;
    Ok(Some(photo))
}

/// The photos are in R2 before D1 names them. Returns how many it took, and deletes those for which it had another.
async fn attach(app: &App, links: &[Link]) -> Result<usize, Failure> {
    #[derive(Deserialize)]
    struct Unwanted {
        version: String,
    }
    let unwanted = "SELECT value ->> '$.photo.version' AS version FROM json_each(?1) AS link WHERE version NOT NULL
                    AND version NOT IN (SELECT photo ->> 'version' FROM scheduled_photos WHERE date = link.value ->> 'date')";
    let mut batch = note(links)?;
    batch.extend([bank::revise()?, sql(unwanted, (links,))?]);
    let answers = app.db()?.write_all(&batch).await?;
    let unwanted: Vec<Unwanted> = answers.last().map(Rows::all).transpose()?.unwrap_or_default();
    for Unwanted { version } in &unwanted {
        app.photos()?.delete(version).await?;
    }
    Ok(links.iter().filter(|link| link.photo.is_some()).count() - unwanted.len())
}

fn note(links: &[Link]) -> Result<Vec<Statement>, Failure> {
    let note = "UPDATE puzzles SET photo = value ->> 'photo', photo_error = value ->> 'photo_error',
                  photo_failures = value ->> 'photo_failures', photo_retry_at = value ->> 'photo_retry_at'
                FROM json_each(?1) WHERE date = value ->> 'date' AND source = value ->> 'source' AND photo IS NULL";
    let (first, further): (Vec<_>, Vec<_>) = links.iter().partition(|link| link.place == 0);
    let further = further.into_iter().map(|link| bank::set_further_photo(link.date, link.place, link));
    [sql(note, (first,))].into_iter().chain(further).collect()
}

impl Link {
    fn failed(&self, app: &App, cause: String) -> Self {
        let retry_at = app.now.plus_minutes(60 << self.photo_failures.min(LONGEST_WAIT_DOUBLINGS));
        Self {
            photo_error: Some(cause),
            photo_failures: self.photo_failures + 1,
            photo_retry_at: retry_at.to_string(),
            ..self.clone()
        }
    }
}
