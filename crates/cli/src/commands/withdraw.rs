//! `bank withdraw`.

use anyhow::{Context, Result};
use rules::Schedule;

use crate::{
    admin::Admin,
    project::Project,
    report,
    term::{Consent, say},
    which::Which,
};

#[derive(clap::Args)]
pub struct Args {
    /// A date such as 2027-01-31, a puzzle number, or today
    puzzle: Which,
    #[command(flatten)]
    consent: Consent,
}

pub fn run(project: &Project, args: &Args) -> Result<()> {
    let admin = Admin::new(project)?;
    let (status, bank) = (admin.bank_status()?, admin.puzzles()?);
    let date = args.puzzle.date(&status)?;
    let day = report::day(Schedule::starting(status.first_puzzle_date), date);
    // A day's own puzzle comes after any that were withdrawn from it.
    let puzzle =
        bank.iter().rfind(|puzzle| puzzle.date == date).with_context(|| format!("There is no puzzle {day}."))?;
    let title = format!("{day}, {}", report::item(puzzle));
    if !puzzle.withdrawn {
        let effect = planner::effects::of_withdrawal(date, status.days);
        args.consent.require(&format!("This withdraws {title}. {effect}"))?;
        admin.withdraw(date)?;
    }
    say!("{title}, is withdrawn.");
    if date >= status.days.today {
        say!("{}", report::how_to_fill(project, date, status.last_day.filter(|_| status.has_real_bank)));
    }
    Ok(())
}
