//! When the scheduled jobs run, and running one for every game that is on.

use std::collections::BTreeSet;

use host::{Job, Step, games};
use platform::{App, Failure, db::sql, log, random::random_id, site};
use play::results;
use rules::GRACE_MINUTES;

const DAY_MINUTES: i32 = 24 * 60;

pub fn wanted() -> impl Iterator<Item = Job> {
    let is_wanted = |job: &Job| *job == Job::CatchUp || games().iter().any(|game| game.jobs.contains(job));
    [Job::Photo, Job::Publish, Job::CatchUp].into_iter().filter(is_wanted)
}

pub fn name(job: Job) -> &'static str {
    match job {
        Job::Photo => "photo",
        Job::Publish => "publish",
        Job::CatchUp => "catch-up",
    }
}

/// Crons go by UTC, so in a zone that changes its clocks a job runs at both of its times. The spare run does no harm.
pub fn cron(job: Job) -> String {
    let after_midnight = match job {
        Job::Photo => -5,
        Job::Publish => GRACE_MINUTES + 1,
        Job::CatchUp => return "30 * * * *".into(),
    };
    let shifts = &site().calendar.0;
    let leads = shifts.iter().map(|&(_, minutes)| minutes).chain(shifts.is_empty().then_some(0));
    let times = leads.map(|lead| (after_midnight - lead).rem_euclid(DAY_MINUTES));
    let list = |part: fn(i32) -> i32| {
        times.clone().map(part).collect::<BTreeSet<_>>().iter().map(i32::to_string).collect::<Vec<_>>().join(",")
    };
    format!("{} {} * * *", list(|time| time % 60), list(|time| time / 60))
}

/// Every step runs, whatever became of the one before.
pub async fn run(app: &App, fired: &str) {
    let job = wanted().find(|&job| cron(job) == fired).unwrap_or(Job::CatchUp);
    let (mut steps, mut has_time) = (Vec::new(), job != Job::Photo);
    for game in games() {
        let work = (game.work)(app, job).await;
        has_time &= !work.is_heavy;
        steps.extend(work.steps);
    }
    if has_time {
        steps.push(prune_results(app).await);
        for game in games() {
            steps.extend((game.tidy)(app).await);
        }
    }
    let failed = steps.iter().any(Result::is_err);
    let lines: Vec<_> = steps.into_iter().map(|step| step.unwrap_or_else(|failure| failure.0)).collect();
    let outcome = lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("; ");
    (if failed { log::error } else { log::info })("job", &format!("{}: {outcome}", name(job)));
    if let Err(failure) = record(app, name(job), &outcome, failed).await {
        log::error("job_not_recorded", &failure.0);
    }
}

async fn prune_results(app: &App) -> Step {
    app.db()?.write([results::prune(app).await?]).await?;
    Ok(String::new())
}

/// The run has a name, so that a write that is sent again does not count its failure again.
async fn record(app: &App, job: &str, outcome: &str, failed: bool) -> Result<(), Failure> {
    let record = "INSERT INTO jobs (job, ran_at, outcome, failures, run) VALUES (?1, ?2, ?3, ?4, ?5)
                  ON CONFLICT DO UPDATE SET ran_at = ?2, outcome = ?3, failures = iif(?4, failures + 1, 0), run = ?5
                  WHERE ran_at <= ?2 AND run <> ?5";
    app.db()?.write([sql(record, (job, app.now, outcome, failed, random_id()?))?]).await?;
    Ok(())
}
