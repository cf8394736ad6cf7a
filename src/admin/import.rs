//! An import: chunks are checked and staged, then one batch makes them the bank.
//!
//! Which changes come too late is decided inside that batch, by the Worker's clock.

use protocol::{Change, Commit, Committed, LeftOut, MAX_CHANGES, MAX_CHUNK_CHANGES, check_item, item_key};
use serde::{Deserialize, Serialize};

use super::{bad_request, change_bank, photos::check_photo};
use crate::{
    bank::Site,
    error::{Error, Result},
    platform::{
        App,
        db::{self, sql},
    },
    price,
    token::is_id,
};

/// A change as `staged_changes` reads it.
#[derive(Serialize)]
#[serde(tag = "op", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Staged<'a> {
    Put {
        item_key: String,
        #[serde(flatten)]
        puzzle: &'a protocol::Puzzle,
    },
    Remove {
        date: rules::Day,
    },
    Attach(&'a protocol::Attachment),
}

fn checked(change: &Change) -> Result<Staged<'_>> {
    match change {
        Change::Put(puzzle) => {
            let package = puzzle.package.as_deref();
            check_item(&puzzle.name, package, puzzle.price_cents)
                .map_err(|error| bad_request(format!("{}: {error}", puzzle.date)))?;
            check_photo(puzzle.source.as_deref(), puzzle.photo.as_ref())?;
            Ok(Staged::Put { item_key: item_key(&puzzle.name, package), puzzle })
        }
        Change::Remove(date) => Ok(Staged::Remove { date: *date }),
        Change::Attach(attachment) => {
            check_photo(attachment.source.as_deref(), attachment.photo.as_ref())?;
            Ok(Staged::Attach(attachment))
        }
    }
}

fn check_id(id: &str) -> Result<()> {
    let fits = (8..=32).contains(&id.len()) && is_id(id);
    fits.then_some(()).ok_or_else(|| bad_request("An import's id is 8 to 32 letters, digits, - or _."))
}

pub async fn stage(app: &App, id: &str, chunk: &str, changes: &[Change]) -> Result<()> {
    check_id(id)?;
    let chunk: u16 = chunk.parse().map_err(|_| bad_request("Chunks are numbered from 0."))?;
    if changes.len() > MAX_CHUNK_CHANGES {
        return Err(Error::TooLarge);
    }
    let changes = serde_json::to_string(&changes.iter().map(checked).collect::<Result<Vec<_>>>()?)?;
    let stage = "INSERT OR REPLACE INTO import_chunks (import_id, chunk, changes, staged_at) VALUES (?1, ?2, ?3, ?4)";
    app.db()?.write([sql(stage, (id, chunk, changes, app.now))?]).await?;
    Ok(())
}

pub async fn commit(app: &App, id: &str, commit: &Commit) -> Result<Committed> {
    #[derive(Deserialize)]
    struct Outcome {
        #[serde(deserialize_with = "db::json_column")]
        left_out: Vec<LeftOut>,
    }

    check_id(id)?;
    let site = Site::load(app).await?;
    site.check_first_date(app)?;
    match site.first_date {
        Some(_) if commit.demo => {
            return Err(Error::Conflict("This site has a real bank, so it takes no demo.".into()));
        }
        Some(stored) if stored != commit.first_puzzle_date => {
            return Err(Error::Conflict(format!("Puzzle #1 is {stored} for good.")));
        }
        _ => {}
    }
    let limits = (app.now.newest_frozen_day(), app.now.newest_over_day(), MAX_CHANGES);
    let claim = (id, commit, app.settings.first_puzzle_date()?, limits.0, limits.1, limits.2);
    let old_demo = "DELETE FROM puzzles WHERE demo AND bank_version <> ?1 AND (SELECT bank_version FROM site) = ?1";
    let old_demo_totals = "DELETE FROM totals WHERE game = ?2 AND (SELECT bank_version FROM site) = ?1
                           AND date IN (SELECT date FROM puzzles WHERE demo AND bank_version <> ?1)";
    let batch = [
        sql(include_str!("claim_import.sql"), claim)?,
        sql(old_demo_totals, (id, price::GAME))?,
        sql(old_demo, (id,))?,
        sql("DELETE FROM puzzles WHERE date IN (SELECT date FROM accepted_changes WHERE op = 'remove')", ())?,
        sql(include_str!("put_puzzles.sql"), (commit.demo,))?,
        sql(include_str!("attach_photos.sql"), ("[]",))?,
        sql("DELETE FROM import_chunks WHERE import_id = (SELECT bank_version FROM site)", ())?,
        sql("SELECT left_out FROM site WHERE bank_version = ?1", (id,))?,
    ];
    let outcome: Outcome = change_bank(app, batch).await?.first()?.ok_or_else(|| {
        Error::Conflict("The bank changed during this import, or the import is not whole. Nothing was imported.".into())
    })?;
    Ok(Committed { left_out: outcome.left_out })
}
