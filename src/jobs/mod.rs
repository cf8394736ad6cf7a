//! The scheduled jobs.
//!
//! A run may be late, doubled or missed, so each works from the clock and from what D1 lacks, never from its
//! planned time. Overlapping runs may both fetch one photo; the first to finish is kept.

mod download;
mod photos;
mod sweep;

use crate::{
    bank, devil,
    error::Result,
    platform::{App, db::sql, log},
    results,
    token::random_id,
};

/// How many days ahead the demo is kept stocked.
const DEMO_DAYS_AHEAD: i32 = 45;

pub async fn run(app: &App, cron: &str) {
    let (job, steps) = match cron {
        "55 23 * * *" => (
            "photo",
            vec![
                photos::fetch_due(app, photos::Reach::Tomorrow)
                    .await
                    .map(|fetched| fetched.unwrap_or("no photo was due".into())),
            ],
        ),
        "11 0 * * *" => ("publish", [publish(app).await].into_iter().chain(tidy(app).await).collect()),
        _ => ("catch-up", catch_up(app).await),
    };
    bank::doubt();
    let failed = steps.iter().any(Result::is_err);
    let lines: Vec<_> = steps.into_iter().map(|step| step.unwrap_or_else(|error| error.cause())).collect();
    let outcome = lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("; ");
    (if failed { log::error } else { log::info })("job", &format!("{job}: {outcome}"));
    if let Err(error) = record(app, job, &outcome, failed).await {
        log::error("job_not_recorded", &error.cause());
    }
}

/// Every step runs, whatever became of the one before. There is CPU time for photos or for tidying, and not for both.
async fn catch_up(app: &App) -> Vec<Result<String>> {
    let mut steps = vec![repeat_demo(app).await, publish(app).await];
    match photos::fetch_due(app, photos::Reach::Nearest).await.transpose() {
        Some(fetched) => steps.push(fetched),
        None => steps.extend(tidy(app).await),
    }
    steps
}

async fn tidy(app: &App) -> [Result<String>; 3] {
    [prune(app).await, devil::store::prune(app).await, sweep::sweep(app).await]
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
    app.db()?.write([results::prune(app).await?, abandoned]).await?;
    Ok(String::new())
}

async fn repeat_demo(app: &App) -> Result<String> {
    let today = app.now.day();
    let until = today.plus(DEMO_DAYS_AHEAD);
    let is_short = "SELECT 1 FROM site WHERE first_date IS NULL AND (SELECT max(date) FROM puzzles) < ?1";
    if app.db()?.read(sql(is_short, (until,))?).await?.is_empty() {
        return Ok(String::new());
    }
    let [hold, find_runs] = bank::settle()?;
    app.db()?.write([sql(include_str!("repeat_demo.sql"), (today, until))?, hold, find_runs]).await?;
    Ok(format!("repeated the demo through {until}"))
}

/// The run has a name, so that a write that is sent again does not count its failure again.
async fn record(app: &App, job: &str, outcome: &str, failed: bool) -> Result<()> {
    let record = "INSERT INTO jobs (job, ran_at, outcome, failures, run) VALUES (?1, ?2, ?3, ?4, ?5)
                  ON CONFLICT DO UPDATE SET ran_at = ?2, outcome = ?3, failures = iif(?4, failures + 1, 0), run = ?5
                  WHERE ran_at <= ?2 AND run <> ?5";
    app.db()?.write([sql(record, (job, app.now, outcome, failed, random_id()?))?]).await?;
    Ok(())
}
