//! `bank move`.

use anyhow::{Result, anyhow, ensure};
use protocol::{Action, Commit};
use rules::Schedule;

use crate::{
    admin::Admin,
    project::Project,
    report,
    term::{Consent, count, say},
    upload,
    which::Which,
};

#[derive(clap::Args)]
pub struct Args {
    /// A date such as 2027-01-31, a puzzle number, or today
    puzzle: Which,
    /// Its new day, given in the same way
    date: Which,
    #[command(flatten)]
    consent: Consent,
}

pub fn run(project: &Project, args: &Args) -> Result<()> {
    let admin = Admin::new(project)?;
    let (status, bank) = (admin.bank_status()?, admin.puzzles()?);
    ensure!(
        status.has_real_bank,
        "Only your own items can be moved. Load them with {}.",
        project.command("bank import FILE")
    );
    let (from, to) = (args.puzzle.date(&status)?, args.date.date(&status)?);
    let schedule = Schedule::starting(status.first_puzzle_date);
    let plan = planner::shift(&bank, from, to, schedule, status.days)
        .map_err(|refusal| anyhow!("Nothing was changed: {}", report::plan::refused(project, &refusal)))?;
    if plan.steps.is_empty() {
        say!("That puzzle is already on {to}.");
        return Ok(());
    }
    report::plan::steps(&plan, schedule, false);
    report::outlook::show(&plan.outcome(&bank), status.days.today);
    if let others @ 1.. = plan.steps.iter().filter(|step| step.moved_to.is_some() && step.date != from).count() {
        args.consent.require(&format!("This also shifts {} on {}.", count(others, "other puzzle"), admin.url))?;
    }
    upload::changes(&admin, &plan.changes(), Commit::new(&status, Action::Move))?;
    say!("Moved the puzzle of {from} to {}.", report::day(schedule, to));
    Ok(())
}
