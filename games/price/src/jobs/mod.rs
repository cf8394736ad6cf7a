//! The bank's scheduled work. Overlapping runs may both fetch one photo; the first to finish is kept.

mod download;
mod photos;
mod sweep;

use host::{Job, Step, Work};
use photos::Reach;
use platform::{App, db::sql};

use crate::bank;

/// How many days ahead the demo is kept stocked.
const DEMO_DAYS_AHEAD: i32 = 45;

pub async fn work(app: &App, job: Job) -> Work {
    let (mut steps, reach) = match job {
        Job::Photo => (Vec::new(), Some(Reach::Tomorrow)),
        Job::Publish => (vec![publish(app).await], None),
        Job::CatchUp => (vec![repeat_demo(app).await, publish(app).await], Some(Reach::Nearest)),
    };
    let fetched = match reach {
        Some(reach) => photos::fetch_due(app, reach).await.transpose(),
        None => None,
    };
    let is_heavy = fetched.is_some();
    steps.extend(fetched.or_else(|| (job == Job::Photo).then(|| Ok("no photo was due".into()))));
    bank::doubt();
    Work { steps, is_heavy }
}

/// Fetches the next few linked photos now, for an editor who would rather not wait. Says whether any was due.
pub async fn fetch_photos(app: &App) -> bool {
    let fetched = photos::fetch_due(app, Reach::Nearest).await;
    bank::doubt();
    matches!(fetched, Ok(Some(_)))
}

pub async fn tidy(app: &App) -> Vec<Step> {
    vec![forget_abandoned_imports(app).await, sweep::sweep(app).await]
}

/// Publication is one date, so catching up on a year costs the same as one day.
async fn publish(app: &App) -> Step {
    let newest = app.days.newest_over;
    let advance =
        "UPDATE site SET published_through = ?1, revision = revision + 1 WHERE coalesce(published_through, '') < ?1";
    app.db()?.write([sql(advance, (newest,))?]).await?;
    Ok(format!("published through {newest}"))
}

async fn forget_abandoned_imports(app: &App) -> Step {
    let abandoned = sql("DELETE FROM import_chunks WHERE staged_at < ?1", (app.now.plus_minutes(-24 * 60),))?;
    app.db()?.write([abandoned]).await?;
    Ok(String::new())
}

async fn repeat_demo(app: &App) -> Step {
    let today = app.days.today;
    let until = today.plus(DEMO_DAYS_AHEAD);
    let is_short = "SELECT 1 FROM site WHERE first_date IS NULL AND (SELECT max(date) FROM puzzles) < ?1";
    if app.db()?.read(sql(is_short, (until,))?).await?.is_empty() {
        return Ok(String::new());
    }
    let [hold, find_runs] = bank::settle()?;
    app.db()?.write([sql(include_str!("repeat_demo.sql"), (today, until))?, hold, find_runs]).await?;
    Ok(format!("repeated the demo through {until}"))
}
