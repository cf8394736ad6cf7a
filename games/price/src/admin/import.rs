//! An import: chunks are checked and staged, then one batch makes them the bank.
//!
//! The planner words every refusal. That batch checks only that the plan still holds, by the Worker's clock.

use platform::{
    App, Error, Result,
    db::{Statement, sql},
    random::is_id,
    site,
};
use protocol::{Change, Commit, MAX_CHANGES, MAX_CHUNK_CHANGES, MAX_SKU_CHARS, Puzzle};
use serde::Serialize;

use super::{
    bad_request, change_bank,
    history::Author,
    mend,
    photos::{check_attachment, check_extras, check_photo},
};
use crate::{GAME, bank::BankState};

/// A change as `staged_changes` reads it.
#[derive(Serialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Staged {
    Put(Puzzle),
    Withdrawn(Puzzle),
    Remove { date: rules::Day },
    Attach(protocol::Attachment),
    Label(protocol::Label),
    Totals(protocol::DayTotals),
}

fn checked(change: Change) -> Result<Staged> {
    match change {
        Change::Put(puzzle) => {
            puzzle.check().map_err(|error| bad_request(format!("{}: {error}", puzzle.date)))?;
            check_photo(puzzle.source.as_deref(), puzzle.photo.as_ref())?;
            check_sku(puzzle.sku.as_deref())?;
            check_extras(&puzzle.extras)?;
            let puzzle = Puzzle { item_key: Some(puzzle.item_key()), ..puzzle };
            Ok(if puzzle.withdrawn { Staged::Withdrawn(puzzle) } else { Staged::Put(puzzle) })
        }
        Change::Remove(date) => Ok(Staged::Remove { date }),
        Change::Attach(attachment) => {
            check_attachment(&attachment)?;
            Ok(Staged::Attach(attachment))
        }
        Change::Label(label) => check_sku(label.sku.as_deref()).map(|()| Staged::Label(label)),
        Change::Totals(totals) => Ok(Staged::Totals(totals)),
    }
}

fn check_sku(sku: Option<&str>) -> Result<()> {
    let fits = sku.is_none_or(|sku| sku.chars().count() <= MAX_SKU_CHARS);
    fits.then_some(()).ok_or_else(|| bad_request(format!("A sku has at most {MAX_SKU_CHARS} characters.")))
}

pub fn check_id(id: &str) -> Result<()> {
    let fits = (8..=32).contains(&id.len()) && is_id(id);
    fits.then_some(()).ok_or_else(|| bad_request("An import's id is 8 to 32 letters, digits, - or _."))
}

pub async fn stage(app: &App, id: &str, chunk: &str, changes: Vec<Change>) -> Result<()> {
    check_id(id)?;
    let chunk: u16 = chunk.parse().map_err(|_| bad_request("Chunks are numbered from 0."))?;
    if changes.len() > MAX_CHUNK_CHANGES {
        return Err(Error::TooLarge);
    }
    let changes = serde_json::to_string(&changes.into_iter().map(checked).collect::<Result<Vec<_>>>()?)?;
    let stage = "INSERT OR REPLACE INTO import_chunks (import_id, chunk, changes, staged_at) VALUES (?1, ?2, ?3, ?4)";
    app.db()?.write([sql(stage, (id, chunk, changes, app.now))?]).await?;
    Ok(())
}

pub async fn commit(author: Author<'_>, id: &str, commit: &Commit) -> Result<()> {
    let app = author.app;
    check_id(id)?;
    let state = BankState::load(app).await?;
    if let Some(problem) = state.first_date_problem() {
        return Err(Error::Conflict(problem));
    }
    match state.first_date {
        Some(_) if commit.demo => {
            return Err(Error::Conflict("This site has a real bank, so it takes no demo.".into()));
        }
        Some(stored) if stored != commit.first_puzzle_date => {
            return Err(Error::Conflict(format!("Puzzle #1 is {stored} for good.")));
        }
        _ => {}
    }
    let (days, setting) = (app.days, site().settings.first_puzzle_date);
    let claim = (id, commit, setting, days.newest_frozen, days.newest_over, days.today, MAX_CHANGES);
    let mut batch = vec![sql(include_str!("claim_import.sql"), claim)?];
    if state.first_date.is_none() {
        batch.extend(end_demo(app, id)?);
    }
    if let Some(date) = commit.withdraws {
        batch.extend(mend::withdrawing(app, date, id)?);
    }
    batch.extend(apply(app, commit.demo)?);
    batch.push(author.record(id, commit.action, &[])?);
    batch.push(sql("DELETE FROM import_chunks WHERE import_id = (SELECT bank_version FROM site)", ())?);
    batch.push(sql("SELECT 1 FROM site WHERE bank_version = ?1", (id,))?);
    if change_bank(app, batch).await?.is_empty() {
        return Err(Error::Conflict(
            "The bank changed during this import, a day in it froze or passed, or it is not whole. Nothing was changed."
                .into(),
        ));
    }
    Ok(())
}

/// Removes the demo that was there before import `id`, once that is claimed.
fn end_demo(app: &App, id: &str) -> Result<[Statement; 5]> {
    let photos = "INSERT OR REPLACE INTO spare_photos (version, photo, since)
                  SELECT photo ->> 'version', photo, ?1
                  FROM (SELECT photo FROM scheduled_photos WHERE demo UNION ALL SELECT photo FROM withdrawn_photos WHERE demo)";
    let totals = "DELETE FROM totals WHERE game = ?2 AND (SELECT bank_version FROM site) = ?1 AND date IN (
                    SELECT date FROM puzzles WHERE demo AND bank_version <> ?1
                    UNION ALL SELECT date FROM withdrawals WHERE demo)";
    Ok([
        sql(photos, (app.now,))?,
        sql(totals, (id, GAME.id))?,
        sql("DELETE FROM counted_versions WHERE game = ?2 AND (SELECT bank_version FROM site) = ?1", (id, GAME.id))?,
        sql("DELETE FROM puzzles WHERE demo AND bank_version <> ?1 AND (SELECT bank_version FROM site) = ?1", (id,))?,
        sql("DELETE FROM withdrawals WHERE demo AND (SELECT bank_version FROM site) = ?1", (id,))?,
    ])
}

/// Makes the accepted changes.
fn apply(app: &App, demo: bool) -> Result<[Statement; 10]> {
    // A day that is filled again after a withdrawal counts only the games of its new puzzle.
    let restart_totals = "UPDATE totals SET played = 0, distribution = '[0,0,0,0,0,0]', first_guesses = '{}'
                          WHERE game = ?1 AND date IN (SELECT date FROM accepted_changes WHERE op = 'put')";
    let count_version = "INSERT OR REPLACE INTO counted_versions (date, game, bank_version)
                         SELECT date, ?1, import_id FROM accepted_changes
                         WHERE op = 'put' AND date <= ?2 AND date IN (SELECT date FROM withdrawals)";
    let reinstate = "DELETE FROM withdrawals WHERE (date, name, price_cents) IN
                     (SELECT date, change ->> 'name', change ->> 'priceCents' FROM accepted_changes WHERE op = 'put')";
    let restore_totals = "INSERT OR IGNORE INTO totals (date, game, played, distribution, first_guesses)
        SELECT date, change ->> 'game', change ->> 'played', change ->> 'distribution', change ->> 'firstGuesses'
                          FROM accepted_changes WHERE op = 'totals'";
    Ok([
        sql(include_str!("spare_photos.sql"), ("[]", app.now))?,
        sql(restart_totals, (GAME.id,))?,
        sql(count_version, (GAME.id, app.days.today))?,
        sql("DELETE FROM puzzles WHERE date IN (SELECT date FROM accepted_changes WHERE op = 'remove')", ())?,
        sql(include_str!("put_puzzles.sql"), (demo,))?,
        sql(reinstate, ())?,
        sql(include_str!("put_withdrawals.sql"), (demo,))?,
        sql(include_str!("attach_photos.sql"), ("[]",))?,
        sql(include_str!("label_puzzles.sql"), ("[]",))?,
        sql(restore_totals, ())?,
    ])
}
