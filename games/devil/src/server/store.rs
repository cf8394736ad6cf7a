//! The game's rows in D1, within a daily allowance of writes that leaves the rest to the price game.
//!
//! Every write is charged to the UTC day on which it happens, the deletes of pruning included. A report is checked
//! and charged in the batch that makes it. Deaths are turned away first, so that clears have room.

use host::Step;
use platform::{App, Failure, db::sql, random::random_id};
use rules::{Calendar, Day};
use serde::Deserialize;

use super::{
    Attempt,
    crowd::{MARK_BYTES, Totals, write_marks},
    rows_per_day,
};
use crate::Death;

const MAX_KEPT_MARKS: usize = 5000;
const MARK_DAYS: i32 = 3;
const TOTALS_DAYS: i32 = 30;
/// The share of the allowance after which deaths are no longer stored.
const DEATHS_PERCENT: u64 = 70;

pub enum Report<'a> {
    /// The game's latest deaths. Any that an earlier report held are passed over.
    Deaths(&'a [Death]),
    Clear {
        tenths: u32,
    },
}

/// Whether the report added anything, and the day's totals after it, without marks.
pub(super) async fn record(app: &App, game: &Attempt, report: Report<'_>) -> Result<(bool, Totals), Failure> {
    let allowance = u64::from(rows_per_day());
    let (marks, tenths, limit) = match report {
        Report::Deaths(deaths) => (write_marks(deaths), None, allowance * DEATHS_PERCENT / 100),
        Report::Clear { tenths } => (String::new(), Some(tenths), allowance),
    };
    let Attempt { date, session_id, deaths } = game;
    let (today, name) = (Calendar::UTC.day_at(app.now), format!("{session_id} {deaths} {}", tenths.is_some()));
    let sizes = (MARK_BYTES, MARK_BYTES * MAX_KEPT_MARKS);
    let totals = "SELECT players, deaths, clears_by_deaths, clears_by_tenths FROM devil_days WHERE date = ?1";
    let batch = [
        sql(include_str!("open_day.sql"), (date, today, limit))?,
        sql(
            include_str!("count_report.sql"),
            (date, today, limit, session_id, deaths, tenths, &name, marks, sizes.0, sizes.1),
        )?,
        sql(include_str!("remember_game.sql"), (date, session_id, deaths, tenths.is_some(), &name))?,
        sql(totals, (date,))?,
    ];
    let [_, counted, _, totals] = app.db()?.write(batch).await?;
    Ok((!counted.is_empty(), totals.first()?.unwrap_or_default()))
}

pub(super) async fn deaths_of(app: &App, date: Day, session_id: &str) -> Result<u32, Failure> {
    #[derive(Deserialize)]
    struct Row {
        deaths: u32,
    }
    let query = sql("SELECT deaths FROM devil_games WHERE (date, session_id) = (?1, ?2)", (date, session_id))?;
    Ok(app.db()?.read(query).await?.first()?.map_or(0, |Row { deaths }| deaths))
}

pub(super) async fn load(app: &App, date: Day) -> Result<Totals, Failure> {
    let totals = "SELECT players, deaths, clears_by_deaths, clears_by_tenths, iif(date > ?2, marks, '') AS marks
                  FROM devil_days WHERE date = ?1";
    Ok(app.db()?.read(sql(totals, (date, app.days.today.plus(-MARK_DAYS)))?).await?.first()?.unwrap_or_default())
}

/// Forgets games that are over, old marks and older totals. What today's allowance cannot pay for waits.
pub async fn prune(app: &App) -> Step {
    #[derive(Deserialize)]
    struct Backlog {
        spent: u32,
        days: u32,
        games: u32,
    }
    let (db, allowance, today) = (app.db()?, rows_per_day(), app.days.today);
    let (over, no_marks, no_totals) = (app.days.newest_over, today.plus(-MARK_DAYS), today.plus(-TOTALS_DAYS));
    let today = Calendar::UTC.day_at(app.now);
    let backlog = sql(include_str!("backlog.sql"), (today, over, no_marks, no_totals, allowance))?;
    let Backlog { spent, days, games } = db.read(backlog).await?.one()?;

    // The charge is itself a write.
    let Some(room) = allowance.checked_sub(spent + days + 1) else { return Ok(String::new()) };
    let games = games.min(room);
    if games + days > 0 {
        // The charge bears the run's name, so that a write that is sent again neither deletes nor charges again.
        let forget_games = "DELETE FROM devil_games WHERE (date, session_id) IN
                            (SELECT date, session_id FROM devil_games WHERE date <= ?1 LIMIT ?2)
                            AND NOT EXISTS (SELECT 1 FROM devil_days WHERE date = ?3 AND pruned_by = ?4)";
        let charge = "INSERT INTO devil_days (date, spent_on, spent, pruned_by) VALUES (?1, ?1, ?2, ?3)
                      ON CONFLICT DO UPDATE SET spent = iif(spent_on < ?1, 0, spent) + ?2, spent_on = ?1, pruned_by = ?3
                      WHERE pruned_by <> ?3";
        let run = random_id()?;
        db.write([
            sql(forget_games, (over, games, today, &run))?,
            sql(charge, (today, games + days + 1, &run))?,
            sql("DELETE FROM devil_days WHERE date <= ?1", (no_totals,))?,
            sql("UPDATE devil_days SET marks = '' WHERE date <= ?1 AND marks <> ''", (no_marks,))?,
        ])
        .await?;
    }
    Ok(String::new())
}
