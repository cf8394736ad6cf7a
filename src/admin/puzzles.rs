//! Listing, correcting and withdrawing puzzles.

use protocol::{Correction, check_item, item_key};
use rules::{Cents, Day};
use serde::Deserialize;

use super::{bad_request, change_bank};
use crate::{
    error::{Error, Result},
    platform::{
        App,
        db::{Statement, sql},
    },
    token::random_id,
};

const PAGE_ROWS: u32 = 500;

/// A [`protocol::PuzzlePage`]. D1 writes the JSON, as parsing it here would use most of the CPU allowance.
pub async fn page(app: &App, after: Option<String>) -> Result<String> {
    #[derive(Deserialize)]
    struct Page {
        page: String,
    }

    let after =
        after.filter(|date| !date.is_empty()).map(|date| date.parse::<Day>()).transpose().map_err(bad_request)?;
    let query =
        "SELECT json_object('next', iif(count(*) = ?2, max(date), NULL), 'puzzles', json_group_array(json_object(
                   'date', date, 'name', name, 'package', package, 'currency', currency, 'priceCents', price_cents,
                   'source', source, 'photo', json(photo), 'formerKeys', json(former_keys),
                   'withdrawn', json(iif(withdrawn, 'true', 'false'))))) AS page
                 FROM (SELECT * FROM puzzles WHERE date > coalesce(?1, '') ORDER BY date LIMIT ?2)";
    Ok(app.db()?.read(sql(query, (after, PAGE_ROWS))?).await?.one::<Page>()?.page)
}

/// Every day of the item is renamed, so that its repeats still hold one another back.
pub async fn correct(app: &App, date: &str, correction: &Correction) -> Result<()> {
    #[derive(Deserialize)]
    struct Scheduled {
        item_key: String,
        price_cents: Cents,
    }

    let date: Day = date.parse().map_err(bad_request)?;
    let (name, package) = (&correction.name, correction.package.as_deref());
    let query =
        "SELECT item_key, price_cents FROM puzzles WHERE item_key = (SELECT item_key FROM puzzles WHERE date = ?1)";
    let days: Vec<Scheduled> = app.db()?.read(sql(query, (date,))?).await?.all()?;
    days.iter().try_for_each(|day| check_item(name, package, day.price_cents)).map_err(bad_request)?;
    let old_key = &days.first().ok_or(Error::NoPuzzle)?.item_key;
    let rename = "UPDATE puzzles SET name = ?2, package = ?3, item_key = ?4, former_keys = (
                    SELECT json_group_array(value) FROM (SELECT value FROM json_each(former_keys) UNION SELECT ?1)
                    WHERE value <> ?4)
                  WHERE item_key = ?1";
    change_bank(app, [new_version()?, sql(rename, (old_key, name, package, item_key(name, package)))?]).await?;
    Ok(())
}

pub async fn withdraw(app: &App, date: &str) -> Result<()> {
    let date: Day = date.parse().map_err(bad_request)?;
    let withdraw = sql("UPDATE puzzles SET withdrawn = 1 WHERE date = ?1 RETURNING 1", (date,))?;
    if change_bank(app, [new_version()?, withdraw]).await?.is_empty() { Err(Error::NoPuzzle) } else { Ok(()) }
}

/// Makes any import that was planned before this change plan again.
fn new_version() -> Result<Statement> {
    sql("UPDATE site SET bank_version = ?1 WHERE bank_version <> ''", (random_id()?,))
}
