//! What can be done to a puzzle even once its day is frozen.

use platform::{
    App, Error, Failure, Result,
    db::{self, Statement, sql},
    random::random_id,
};
use play::{CORRECTION_MARK, parse_body};
use protocol::{Action, Basis, Correction, Extras, check_item, name_key};
use rules::{Cents, Currency, Day};
use serde::Deserialize;

use super::{bad_request, change_bank, history::Author, import::check_id, photos};
use crate::GAME;

/// How D1 refuses a batch whose [`new_version`] was planned against another.
pub const STALE: &str = "site.bank_version";

/// One day of an item.
#[derive(Deserialize)]
struct Scheduled {
    date: Day,
    name: String,
    package: Option<String>,
    price_cents: Cents,
    currency: Currency,
    #[serde(deserialize_with = "db::json_column")]
    extras: Option<Extras>,
}

pub async fn correct(author: Author<'_>, date: &str, correction: &Correction) -> Result<()> {
    let app = author.app;
    let date: Day = date.parse().map_err(bad_request)?;
    let (name, package) = (&correction.name, correction.package.as_deref());
    let query = "SELECT date, name, package, price_cents, currency, iif(date = ?1, extras, NULL) AS extras FROM puzzles
                 WHERE date = ?1 OR date IN (SELECT value FROM json_each(?2))
                   OR ?2 IS NULL AND item_key = (SELECT item_key FROM puzzles WHERE date = ?1)";
    let days: Vec<Scheduled> = app.db()?.read(sql(query, (date, &correction.dates))?).await?.all()?;
    let this = days.iter().find(|day| day.date == date).ok_or(Error::NoPuzzle)?;
    let price = correction.price_cents.unwrap_or(this.price_cents);
    for day in &days {
        let (price, currency) = match day.date == date {
            true => (price, correction.currency.unwrap_or(day.currency)),
            false => (day.price_cents, day.currency),
        };
        check_item(name, package, price, currency).map_err(bad_request)?;
    }
    let attached = correction.attachment.as_ref().and_then(|attachment| attachment.extras.as_ref());
    if let Some(extras) = attached.or(this.extras.as_ref()) {
        extras.check_against(price, correction.currency.unwrap_or(this.currency)).map_err(bad_request)?;
    }
    let (version, claim) = new_version(correction.basis.as_ref())?;
    let mut batch = vec![claim];
    batch.extend(photos::attaching(app, correction.attachment.as_slice())?);
    batch.extend(reprice(app, date, price)?);
    batch
        .push(sql("UPDATE puzzles SET currency = ?2 WHERE date = ?1 AND currency <> ?2", (date, correction.currency))?);
    if (name, package) != (&this.name, this.package.as_deref()) {
        batch.push(rename(&days, name, package)?);
    }
    batch.push(sql(include_str!("label_puzzles.sql"), (&correction.labels,))?);
    batch.push(author.record(&version, Action::Correct, &[date])?);
    change_bank(app, batch).await.map(drop)
}

fn rename(days: &[Scheduled], name: &str, package: Option<&str>) -> Result<Statement, Failure> {
    let dates: Vec<_> = days.iter().map(|day| day.date).collect();
    let old_keys: Vec<_> = days.iter().map(|day| name_key(&day.name, day.package.as_deref())).collect();
    let rename = "UPDATE puzzles SET name = ?2, package = ?3, item_key = ?4, former_keys = (
                    SELECT json_group_array(value)
                    FROM (SELECT value FROM json_each(former_keys) UNION SELECT value FROM json_each(?5))
                    WHERE value <> ?4)
                  WHERE date IN (SELECT value FROM json_each(?1))";
    sql(rename, (dates, name, package, name_key(name, package), old_keys))
}

/// A new price is a new version of the puzzle, which ends the games begun at the old one. While the day is live its
/// totals start again too, and on any day the first guesses, which were measured against the old price.
fn reprice(app: &App, date: Day, price: Cents) -> Result<[Statement; 3]> {
    let mark = format!("{CORRECTION_MARK}{}", random_id()?);
    let reprice = "UPDATE puzzles SET price_cents = ?2,
                     bank_version = substr(bank_version, 1, instr(bank_version || ?4, ?4) - 1) || ?3,
                     wrong_prices = (
                       SELECT json_group_array(value)
                       FROM (SELECT value FROM json_each(wrong_prices) UNION SELECT price_cents) WHERE value <> ?2)
                   WHERE date = ?1 AND price_cents <> ?2";
    let restart =
        "UPDATE totals SET played = iif(?4, 0, played), distribution = iif(?4, '[0,0,0,0,0,0]', distribution),
                     first_guesses = '{}'
                   WHERE (date, game) = (?1, ?3) AND ?2 <> (SELECT price_cents FROM puzzles WHERE date = ?1)";
    let count_version = "INSERT OR REPLACE INTO counted_versions (date, game, bank_version)
                         SELECT date, ?2, bank_version FROM puzzles WHERE date = ?1 AND ?3";
    let is_live = date <= app.days.today && !app.days.is_over(date);
    Ok([
        sql(restart, (date, price, GAME.id, is_live))?,
        sql(reprice, (date, price, &mark, CORRECTION_MARK))?,
        sql(count_version, (date, GAME.id, date <= app.days.today))?,
    ])
}

pub async fn withdraw(author: Author<'_>, date: &str, body: &[u8]) -> Result<()> {
    #[derive(Default, Deserialize)]
    struct Body {
        basis: Option<Basis>,
    }
    let date: Day = date.parse().map_err(bad_request)?;
    let Body { basis } = if body.is_empty() { Body::default() } else { parse_body(body)? };
    let (version, claim) = new_version(basis.as_ref())?;
    let mut batch = vec![claim, author.record(&version, Action::Withdraw, &[date])?];
    batch.extend(withdrawing(author.app, date, &version)?);
    batch.push(sql("SELECT 1 FROM withdrawals WHERE date = ?1", (date,))?);
    if change_bank(author.app, batch).await?.is_empty() { Err(Error::NoPuzzle) } else { Ok(()) }
}

/// Takes a day's puzzle out of play, if the bank is now at `version` and that is not what put it there.
pub fn withdrawing(app: &App, date: Day, version: &str) -> Result<[Statement; 2], Failure> {
    let record = "INSERT OR REPLACE INTO withdrawals
        SELECT date, item_key, name, package, sku, currency, price_cents, former_keys, wrong_prices, source, photo, demo, ?3, extras
        FROM puzzles WHERE date = ?1 AND bank_version <> ?2 AND (SELECT bank_version FROM site) = ?2";
    let delete = "DELETE FROM puzzles WHERE date = ?1 AND bank_version <> ?2 AND (SELECT bank_version FROM site) = ?2";
    Ok([sql(record, (date, version, date > app.days.today))?, sql(delete, (date, version))?])
}

/// Makes any import that was planned before this change plan again. If this one was itself planned against a version
/// that has passed, the null fails its whole batch.
fn new_version(basis: Option<&Basis>) -> Result<(String, Statement)> {
    let version = basis.map_or_else(random_id, |basis| Ok(basis.id.clone()))?;
    check_id(&version)?;
    let claim =
        "UPDATE site SET bank_version = iif(?2 IS NULL OR bank_version IN (?1, ?2), ?1, NULL) WHERE bank_version <> ''";
    let claim = sql(claim, (&version, basis.map(|basis| &basis.base_version)))?;
    Ok((version, claim))
}
