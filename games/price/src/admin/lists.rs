//! The long lists, a [page](protocol::Page) at a time.
//!
//! D1 writes the JSON, as parsing it here would use most of the CPU allowance.

use platform::{
    App, Result,
    db::{Statement, sql},
};
use rules::Day;
use serde::Deserialize;

use super::bad_request;

const PAGE_ROWS: u32 = 500;
const PAGE_BYTES: u32 = 250_000;
/// An older upload is not offered again, so that none is deleted while an import is using it.
const RESUMABLE_DAYS: i32 = 7;

/// The bank in date order. Withdrawn puzzles come on top of a page's count.
pub async fn puzzles(app: &App, after: Option<String>) -> Result<String> {
    page(app, sql(include_str!("list_puzzles.sql"), (date(after)?, PAGE_ROWS, PAGE_BYTES))?).await
}

pub async fn totals(app: &App, after: Option<String>) -> Result<String> {
    let query =
        "WITH bound (last) AS (SELECT (SELECT date FROM totals WHERE date > ?1 ORDER BY date LIMIT 1 OFFSET ?2 - 1))
                 SELECT json_object('next', (SELECT last FROM bound), 'totals', json_group_array(json_object(
                   'date', date, 'game', game, 'played', played, 'distribution', json(distribution)))) AS page
                 FROM totals WHERE date > ?1 AND date <= coalesce((SELECT last FROM bound), '9999-12-31')";
    page(app, sql(query, (date(after)?, PAGE_ROWS))?).await
}

/// The photos that an interrupted import need not send again.
pub async fn spare_photos(app: &App, after: Option<String>) -> Result<String> {
    let query = "SELECT json_object('next', iif(count(*) = ?2, max(version), NULL), 'photos', json_group_array(json(photo))) AS page
                 FROM (SELECT * FROM spare_photos WHERE version > ?1 AND since > ?3 ORDER BY version LIMIT ?2)";
    page(app, sql(query, (after.unwrap_or_default(), PAGE_ROWS, app.days.today.plus(-RESUMABLE_DAYS)))?).await
}

/// A date, or the empty text that sorts before them all.
fn date(after: Option<String>) -> Result<String> {
    let after = after.unwrap_or_default();
    if !after.is_empty() {
        after.parse::<Day>().map_err(bad_request)?;
    }
    Ok(after)
}

async fn page(app: &App, query: Statement) -> Result<String> {
    #[derive(Deserialize)]
    struct Page {
        page: String,
    }
    Ok(app.db()?.read(query).await?.one::<Page>()?.page)
}
