//! Bringing linked photos into R2, a few a run.

use rules::Day;
use serde::Deserialize;

use super::download::download;
use crate::{
    bank,
    error::{Error, Result},
    media,
    platform::{App, db::sql},
};

/// With their redirects, these stay inside a run's 50 subrequests.
const PHOTOS_PER_RUN: usize = 6;
/// A link that keeps failing is tried ever more rarely, down to about once in three weeks.
const LONGEST_WAIT_DOUBLINGS: u32 = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Today's and tomorrow's.
    Tomorrow,
    /// Any day's, nearest first.
    Nearest,
}

#[derive(Deserialize)]
struct Due {
    date: Day,
    source: String,
    photo_failures: u32,
}

/// Fails only when a photo that players need now cannot be had, and only after trying the others.
pub async fn fetch_due(app: &App, reach: Reach) -> Result<String> {
    let today = app.now.day();
    let is_urgent = |due: &Due| (0..=1).contains(&due.date.days_since(today));
    let query = sql(include_str!("photos_due.sql"), (today, today.plus(1), app.now, PHOTOS_PER_RUN))?;
    let mut due: Vec<Due> = app.db()?.read(query).await?.all()?;
    due.retain(|due| reach == Reach::Nearest || is_urgent(due));
    due.sort_by_key(|due| (!is_urgent(due), due.date.days_since(today).abs()));

    let (mut fetched, mut failed, mut bytes, mut urgent_failure) = (0, 0, 0, false);
    for due in due.iter().take(PHOTOS_PER_RUN) {
        // CPU time goes with the bytes handled.
        if bytes >= photo::MAX_BYTES {
            break;
        }
        // Noted first, so that a photo which ends the run does not lead every later one.
        note_failure(app, due, "the run was cut short").await?;
        let downloaded = download(&due.source).await;
        bytes += match &downloaded {
            Ok(file) => file.len(),
            Err(Error::TooLarge) => photo::MAX_BYTES,
            Err(_) => 0,
        };
        match async { attach(app, due, &downloaded?).await }.await {
            Ok(()) => fetched += 1,
            Err(error) => {
                (failed, urgent_failure) = (failed + 1, urgent_failure || is_urgent(due));
                let cause = match error {
                    Error::TooLarge => "the file is too large for the Worker, but not for `photos sync`".into(),
                    other => other.cause(),
                };
                note_failure(app, due, &cause).await?;
            }
        }
    }
    let outcome = format!("photos fetched: {fetched}, failed: {failed}");
    if urgent_failure { Err(Error::Unavailable(outcome)) } else { Ok(outcome) }
}

/// The photo is in R2 before D1 names it.
async fn attach(app: &App, due: &Due, file: &[u8]) -> Result<()> {
    let photo = media::store(app, file, true).await?;
    // Matching its own version makes a repeat of this write count as success.
    let attach = "UPDATE puzzles SET photo = ?3, photo_error = NULL
                  WHERE date = ?1 AND source = ?2 AND coalesce(photo, ?3) = ?3 RETURNING 1";
    let [attached, _] = app.db()?.write([sql(attach, (due.date, &due.source, &photo))?, bank::revise()?]).await?;
    if attached.is_empty() {
        app.photos()?.delete(&photo.version).await?;
    }
    Ok(())
}

async fn note_failure(app: &App, due: &Due, cause: &str) -> Result<()> {
    let retry_at = app.now.plus_minutes(60 << due.photo_failures.min(LONGEST_WAIT_DOUBLINGS));
    let note = "UPDATE puzzles SET photo_error = ?3, photo_failures = ?4, photo_retry_at = ?5
                WHERE date = ?1 AND source = ?2 AND photo IS NULL";
    app.db()?.write([sql(note, (due.date, &due.source, cause, due.photo_failures + 1, retry_at))?]).await?;
    Ok(())
}
