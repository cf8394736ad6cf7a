//! The long lists, a [page](protocol::Page) at a time.

use platform::{App, Result, db::sql};
use rules::Day;

use super::bad_request;

const PAGE_ROWS: u32 = 500;
const PAGE_BYTES: u32 = 250_000;
/// An older upload is not offered again, so that none is deleted while an import is using it.
const RESUMABLE_DAYS: i32 = 7;

/// The bank in date order. Withdrawn puzzles come on top of a page's count.
pub async fn puzzles(app: &App, after: Option<String>) -> Result<String> {
    Ok(app.db()?.read_page(sql(include_str!("list_puzzles.sql"), (date(after)?, PAGE_ROWS, PAGE_BYTES))?).await?)
}

/// The photos that an interrupted import need not send again.
pub async fn spare_photos(app: &App, after: Option<String>) -> Result<String> {
    let query = "SELECT json_object('next', iif(count(*) = ?2, max(version), NULL), 'photos', json_group_array(json(photo))) AS page
                 FROM (SELECT * FROM spare_photos WHERE version > ?1 AND since > ?3 ORDER BY version LIMIT ?2)";
    Ok(app
        .db()?
        .read_page(sql(query, (after.unwrap_or_default(), PAGE_ROWS, app.days.today.plus(-RESUMABLE_DAYS)))?)
        .await?)
}

/// A date, or the empty text that sorts before them all.
fn date(after: Option<String>) -> Result<String> {
    let after = after.unwrap_or_default();
    if !after.is_empty() {
        after.parse::<Day>().map_err(bad_request)?;
    }
    Ok(after)
}
