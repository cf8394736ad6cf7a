//! What a site needs a person for: only that which will not mend itself.

use rules::{Day, Timestamp};

use crate::{JobRun, Status};

/// Fewer days of puzzles than this call for more items.
pub const SHORT_RUNWAY: usize = 30;
const HOURLY_JOB: &str = "catch-up";
/// A run or two may be missed or fail with no harm done.
const TOLERATED_HOURS: u32 = 3;
/// A link that fails this close to its day needs another.
const URGENT_PHOTO_DAYS: i32 = 7;

/// It displays what is wrong. The command and the editors' page each add how to mend that.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Need {
    #[error("{0}")]
    Setting(String),
    #[error("There is no puzzle today.")]
    EmptyToday,
    #[error("The demo's prices are public.")]
    Demo,
    #[error("The bank has only {days} day{} left: {empty} has no puzzle.", plural(*days))]
    ShortBank { days: usize, empty: Day },
    #[error("{count} photo{} for the coming week cannot be fetched.", plural(*count))]
    DeadPhotos { count: usize },
    #[error("The hourly job has not run since {:.16} UTC. Check the Worker's cron triggers.", .0.to_string().replace('T', " "))]
    JobStopped(Timestamp),
    #[error("The hourly job keeps failing: {0}")]
    JobFails(String),
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

impl Status {
    pub fn needs(&self) -> Vec<Need> {
        let today = self.days.today;
        let bank = match self.days_left as usize {
            _ if !self.uses_bank => None,
            0 => Some(Need::EmptyToday),
            _ if !self.has_real_bank => Some(Need::Demo),
            days => (days < SHORT_RUNWAY).then(|| Need::ShortBank { days, empty: today.plus(days as i32) }),
        };
        let soon = self.missing_photos.iter().filter(|missing| missing.date <= today.plus(URGENT_PHOTO_DAYS));
        let count = soon.filter(|missing| missing.error.is_some()).count();
        let others = [bank, (count > 0).then_some(Need::DeadPhotos { count }), job_trouble(&self.jobs, self.now)];
        self.problems.iter().cloned().map(Need::Setting).chain(others.into_iter().flatten()).collect()
    }
}

/// The hourly job makes up for the other two, so it alone decides.
fn job_trouble(jobs: &[JobRun], now: Timestamp) -> Option<Need> {
    let hourly = jobs.iter().find(|run| run.job == HOURLY_JOB);
    let last_sign = hourly.or(jobs.first())?.ran_at;
    match hourly {
        _ if last_sign.plus_minutes(TOLERATED_HOURS as i32 * 60) < now => Some(Need::JobStopped(last_sign)),
        Some(run) if run.failures >= TOLERATED_HOURS => Some(Need::JobFails(run.outcome.clone())),
        _ => None,
    }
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
    assert_eq!(
        job_trouble(&[run("catch-up", 30, 3)], now).unwrap().to_string(),
        "The hourly job keeps failing: D1 is down"
    );
    for stopped in [run("catch-up", 181, 0), run("publish", 181, 0)] {
        assert!(job_trouble(&[stopped], now).unwrap().to_string().contains("has not run since 2026-10-15 08:59 UTC"));
    }
}
