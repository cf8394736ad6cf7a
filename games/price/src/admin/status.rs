//! How the bank is doing.

use platform::{App, Failure, db::sql};
use protocol::Status;

use crate::bank::{self, BankState};

const PHOTO_LOOKAHEAD_DAYS: i32 = 30;

pub async fn health(app: &App) -> Result<(), Failure> {
    let today = bank::load(app, app.days.today, app.days.today).await?;
    if today.is_empty() { Err(Failure::new("today has no puzzle")) } else { Ok(()) }
}

pub async fn describe(app: &App, status: &mut Status) -> Result<(), Failure> {
    let (state, today) = (BankState::load(app).await?, app.days.today);
    let missing_photos = "SELECT date, source, photo_error AS error FROM puzzles
                          WHERE date BETWEEN ?1 AND ?2 AND photo IS NULL ORDER BY date";
    let playable = state.runs.playable();
    status.uses_bank = true;
    status.first_puzzle_date = state.schedule().first_day();
    status.has_real_bank = state.first_date.is_some();
    status.problems.extend(state.first_date_problem());
    status.days_left = playable.streak_from(today);
    status.last_day = playable.last();
    status.missing_photos =
        app.db()?.read(sql(missing_photos, (today, today.plus(PHOTO_LOOKAHEAD_DAYS)))?).await?.all()?;
    status.bank_version = state.bank_version;
    Ok(())
}
