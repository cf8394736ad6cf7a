//! `status`. It fails only for what will not mend itself, so that it can run from a scheduler and stay quiet.

use anyhow::{Result, ensure};
use protocol::{Need, Status};
use rules::{Schedule, Timestamp};

use crate::{
    admin::Admin,
    project::Project,
    report,
    term::{count, say},
};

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
    let fill = |date| report::how_to_fill(project, date, status.last_day.filter(|_| status.has_real_bank));
    let with_remedy = |need: Need| match need {
        Need::EmptyToday => format!("{need} {}", fill(status.days.today)),
        Need::ShortBank { empty, .. } => format!("{need} {}", fill(empty)),
        Need::Demo => format!("{need} Load your own with {}.", project.command("bank import FILE")),
        Need::DeadPhotos { .. } => {
            format!(
                "{need} Try {}, or {}.",
                project.command("photos sync"),
                project.command("bank correct DATE --photo FILE")
            )
        }
        _ => need.to_string(),
    };
    status.needs().into_iter().filter(|need| project.remote || *need != Need::Demo).map(with_remedy).collect()
}

/// `2026-10-15 12:00 UTC`.
fn minute(time: Timestamp) -> String {
    format!("{:.16} UTC", time.to_string().replace('T', " "))
}
