//! Deleting the photos that no puzzle uses any more.

use host::Step;
use platform::{App, db::sql};
use serde::Deserialize;

/// A database can be restored to any time in the last 30 days, and must then find its photos.
const KEEP_DAYS: i32 = 31;
const PHOTOS_PER_RUN: u32 = 250;

pub async fn sweep(app: &App) -> Step {
    #[derive(Deserialize)]
    struct Spare {
        version: String,
        is_used: u8,
    }

    let due = "SELECT version, version IN (
                 SELECT photo ->> 'version' FROM scheduled_photos
                 UNION ALL SELECT photo ->> 'version' FROM withdrawn_photos
               ) AS is_used FROM spare_photos WHERE since < ?1 LIMIT ?2";
    let cutoff = app.now.plus_minutes(-KEEP_DAYS * 24 * 60);
    let due: Vec<Spare> = app.db()?.read(sql(due, (cutoff, PHOTOS_PER_RUN))?).await?.all()?;
    if due.is_empty() {
        return Ok(String::new());
    }
    let unused: Vec<&str> = due.iter().filter(|spare| spare.is_used == 0).map(|spare| &*spare.version).collect();
    let outcome = format!("unused photos deleted: {}", unused.len());
    if !unused.is_empty() {
        app.photos()?.delete_multiple(unused).await?;
    }
    let versions: Vec<_> = due.iter().map(|spare| &spare.version).collect();
    let forget = "DELETE FROM spare_photos WHERE version IN (SELECT value FROM json_each(?1)) AND since < ?2";
    app.db()?.write([sql(forget, (versions, cutoff))?]).await?;
    Ok(outcome)
}
