//! `status`. It fails only for what will not mend itself, so that it can run from a scheduler and stay quiet.

use anyhow::{Result, ensure};
use protocol::{JobRun, Status};
use rules::{Schedule, Timestamp};

use crate::{
    admin::Admin,
    project::Project,
    report::{self, SHORT_RUNWAY},
    term::{count, say},
};

const HOURLY_JOB: &str = "catch-up";
/// A run or two may be missed or fail with no harm done.
const TOLERATED_HOURS: u32 = 3;
/// A link that fails this close to its day needs another.
const URGENT_PHOTO_DAYS: i32 = 7;

pub fn run(project: &Project) -> Result<()> {
    let admin = Admin::new(project)?;
    let status = admin.status()?;
    say!("{} at {}", admin.url, minute(status.now));
    describe(&status);
    let needs = needs(project, &status);
    say!("");
    ensure!(needs.is_empty(), "Needs you:\n  {}", needs.join("\n  "));
    say!("Nothing needs you.");
    Ok(())
}

fn describe_bank(status: &Status) {
    let schedule = Schedule::starting(status.first_puzzle_date);
    let last = status.last_day.map(|last| format!(" The last puzzle is {}.", report::day(schedule, last)));
    let name = if status.has_real_bank || status.last_day.is_none() { "Bank" } else { "Demo bank" };
    say!("{name}: {} left.{}", count(status.days_left as usize, "day"), last.unwrap_or_default());

    let photos = status.missing_photos.iter().map(|missing| {
        let cause = match (&missing.source, &missing.error) {
            (None, _) => "none was given".into(),
            (Some(source), None) => format!("{source}: not fetched yet"),
            (Some(source), Some(error)) => format!("{source}: {error}"),
        };
        format!("{}  {cause}", report::day(schedule, missing.date))
    });
    lines("Missing photos, next 30 days", photos.collect(), report::BRIEF);
}

fn describe(status: &Status) {
    if status.uses_bank {
        describe_bank(status);
    }
    say!("Keys: {}", if status.key_ids.is_empty() { "none".into() } else { status.key_ids.join(", ") });
    let jobs = status.jobs.iter().map(|run| {
        let failures =
            if run.failures > 0 { format!("FAILED {}: ", count(run.failures as usize, "time")) } else { String::new() };
        format!("{:<8}  {}  {failures}{}", run.job, minute(run.ran_at), run.outcome)
    });
    lines("Last job runs", jobs.collect(), usize::MAX);

    let players = status
        .players
        .iter()
        .map(|day| format!("{}  {:<8}  {:>6} played  {:>6} won", day.date, day.game, day.played, day.won));
    lines("Finished games, last 7 days", players.collect(), usize::MAX);
}

fn lines(heading: &str, lines: Vec<String>, most: usize) {
    if lines.is_empty() {
        say!("{heading}: none");
    }
    report::section(heading, &lines, most);
}

fn needs(project: &Project, status: &Status) -> Vec<String> {
    let mut needs = status.problems.clone();
    let (today, import) = (status.days.today, project.command("bank import FILE"));
    let fill = |date| report::how_to_fill(project, date, status.last_day.filter(|_| status.has_real_bank));
    match status.days_left as usize {
        _ if !status.uses_bank => {}
        0 => needs.push(format!("There is no puzzle today. {}", fill(today))),
        _ if !status.has_real_bank && project.remote => {
            needs.push(format!("The demo's prices are public. Load your own with {import}."))
        }
        days if days < SHORT_RUNWAY && status.has_real_bank => needs.push(format!(
            "The bank has only {} left: {} has no puzzle. {}",
            count(days, "day"),
            today.plus(days as i32),
            fill(today.plus(days as i32)),
        )),
        _ => {}
    }
    let dead = status
        .missing_photos
        .iter()
        .filter(|missing| missing.error.is_some() && missing.date <= today.plus(URGENT_PHOTO_DAYS));
    if let dead @ 1.. = dead.count() {
        let (sync, correct) = (project.command("photos sync"), project.command("bank correct DATE --photo FILE"));
        needs
            .push(format!("{} for the coming week cannot be fetched. Try {sync}, or {correct}.", count(dead, "photo")));
    }
    needs.extend(job_trouble(&status.jobs, status.now));
    needs
}

/// The hourly job makes up for the other two, so it alone decides.
fn job_trouble(jobs: &[JobRun], now: Timestamp) -> Option<String> {
    let hourly = jobs.iter().find(|run| run.job == HOURLY_JOB);
    let last_sign = hourly.or(jobs.first())?.ran_at;
    match hourly {
        _ if last_sign.plus_minutes(TOLERATED_HOURS as i32 * 60) < now => {
            Some(format!("The hourly job has not run since {}. Check the Worker's cron triggers.", minute(last_sign)))
        }
        Some(run) if run.failures >= TOLERATED_HOURS => Some(format!("The hourly job keeps failing: {}", run.outcome)),
        _ => None,
    }
}

/// `2026-10-15 12:00 UTC`.
fn minute(time: Timestamp) -> String {
    format!("{:.16} UTC", time.to_string().replace('T', " "))
}

#[test]
fn only_a_stopped_or_often_failing_hourly_job_is_trouble() {
    let now: Timestamp = "2026-10-15T12:00:00.000Z".parse().unwrap();
    let run = |job: &str, minutes_ago: i32, failures| JobRun {
        job: job.into(),
        ran_at: now.plus_minutes(-minutes_ago),
        outcome: "D1 is down".into(),
        failures,
    };
    assert_eq!(job_trouble(&[], now), None);
    assert_eq!(job_trouble(&[run("publish", 700, 1), run("catch-up", 180, 2)], now), None);
    assert_eq!(job_trouble(&[run("catch-up", 30, 3)], now).unwrap(), "The hourly job keeps failing: D1 is down");
    for stopped in [run("catch-up", 181, 0), run("publish", 181, 0)] {
        assert!(job_trouble(&[stopped], now).unwrap().contains("has not run since 2026-10-15 08:59 UTC"));
    }
}
