//! The scheduled jobs.
//!
//! A run may be late, doubled or missed, so each works from the clock and from what D1 lacks, never from its
//! planned time. Overlapping runs may both fetch one photo; the first to finish is kept.

mod download;
mod photos;
mod sweep;

use crate::{
    bank::{self, Site},
    devil,
    error::{Error, Result},
    platform::{App, db::sql, log},
    results,
};

/// How many days ahead the demo is kept stocked.
const DEMO_DAYS_AHEAD: i32 = 45;

pub async fn run(app: &App, cron: &str) {
    let (job, steps) = match cron {
        "55 23 * * *" => ("photo", vec![photos::fetch_due(app, photos::Reach::Tomorrow).await]),
        "11 0 * * *" => ("publish", vec![publish(app).await]),
        _ => ("catch-up", catch_up(app).await),
    };
    bank::forget();
    let failed = steps.iter().any(Result::is_err);
    let lines: Vec<_> = steps.into_iter().map(|step| step.unwrap_or_else(|error| error.cause())).collect();
    let outcome = lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("; ");
    (if failed { log::error } else { log::info })("job", &format!("{job}: {outcome}"));
    if let Err(error) = record(app, job, &outcome, failed).await {
        log::error("job_not_recorded", &error.cause());
    }
}

/// Every step runs, whatever became of the one before. Photos come last, as only they wait on other hosts.
async fn catch_up(app: &App) -> Vec<Result<String>> {
    vec![
        repeat_demo(app).await,
        publish(app).await,
        prune(app).await,
        devil::store::prune(app).await,
        sweep::sweep(app).await,
        photos::fetch_due(app, photos::Reach::Nearest).await,
    ]
}

/// Publication is one date, so catching up on a year costs the same as one day.
async fn publish(app: &App) -> Result<String> {
    let newest = app.now.newest_over_day();
    let advance =
        "UPDATE site SET published_through = ?1, revision = revision + 1 WHERE coalesce(published_through, '') < ?1";
    app.db()?.write([sql(advance, (newest,))?]).await?;
    Ok(format!("published through {newest}"))
}

async fn prune(app: &App) -> Result<String> {
    let abandoned = sql("DELETE FROM import_chunks WHERE staged_at < ?1", (app.now.plus_minutes(-24 * 60),))?;
    app.db()?.write([results::prune(app.now.day())?, abandoned]).await?;
    Ok(String::new())
}

async fn repeat_demo(app: &App) -> Result<String> {
    let (site, today) = (Site::load(app).await?, app.now.day());
    let until = today.plus(DEMO_DAYS_AHEAD);
    if site.first_date.is_some() || site.runs.playable().last().is_none_or(|last| last >= until) {
        return Ok(String::new());
    }
    let [hold, find_runs] = bank::settle()?;
    app.db()?.write([sql(include_str!("repeat_demo.sql"), (today, until))?, hold, find_runs]).await?;
    Ok(format!("repeated the demo through {until}"))
}

async fn record(app: &App, job: &str, outcome: &str, failed: bool) -> Result<(), Error> {
    let record = "INSERT INTO jobs (job, ran_at, outcome, failures) VALUES (?1, ?2, ?3, ?4)
                  ON CONFLICT DO UPDATE SET ran_at = ?2, outcome = ?3, failures = iif(?4, failures + 1, 0) WHERE ran_at <= ?2";
    app.db()?.write([sql(record, (job, app.now, outcome, failed))?]).await?;
    Ok(())
}
