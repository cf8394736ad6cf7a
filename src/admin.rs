//! What the operator's command calls. Every call is safe to repeat.

use host::games;
use platform::{App, Call, Error, Result, db::sql, keys::Key, limiter::Bucket, reply, site};
use protocol::Status;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use worker::Response;

use crate::jobs;

/// The token is checked before the path, so that without it every address answers alike.
pub async fn route(call: &Call, path: &[&str]) -> Result<Response> {
    authorise(call).await?;
    if path == ["status"] {
        return reply::json(&status(&call.get()?.app).await?);
    }
    for game in games() {
        if let Some(response) = (game.admin)(call, path).await? {
            return Ok(response);
        }
    }
    Err(Error::NotFound)
}

async fn authorise(call: &Call) -> Result<()> {
    let expected = call.app.secrets.admin_token()?;
    Bucket::Admin.admit(call).await?;
    let header = call.header("authorization").unwrap_or_default();
    let given = header.strip_prefix("Bearer ").unwrap_or_default();
    // Hashing first hides the token's length too.
    bool::from(Sha256::digest(given).as_slice().ct_eq(&Sha256::digest(expected)))
        .then_some(())
        .ok_or(Error::Unauthorized)
}

async fn status(app: &App) -> Result<Status> {
    let runs =
        "SELECT job, ran_at AS ranAt, outcome, failures FROM jobs WHERE job IN (SELECT value FROM json_each(?1))";
    let players = "SELECT game, date, played, (SELECT sum(value) FROM json_each(distribution)) AS won FROM totals
                   WHERE date > ?1 AND played AND game IN (SELECT value FROM json_each(?2)) ORDER BY date, game";
    let (db, keys) = (app.db()?, app.secrets.keys());
    let job_names: Vec<_> = jobs::wanted().map(jobs::name).collect();
    let game_ids: Vec<_> = games().iter().map(|game| game.id).collect();
    let mut status = Status {
        now: app.now,
        days: app.days,
        key_ids: keys.iter().flat_map(|ring| ring.keys()).map(Key::id).map(String::from).collect(),
        problems: keys.err().into_iter().map(|failure| failure.0).collect(),
        jobs: db.read(sql(runs, (job_names,))?).await?.all()?,
        players: db.read(sql(players, (app.days.today.plus(-7), game_ids))?).await?.all()?,
        uses_bank: false,
        bank_version: String::new(),
        first_puzzle_date: site().settings.first_puzzle_date,
        has_real_bank: false,
        days_left: 0,
        last_day: None,
        missing_photos: Vec::new(),
    };
    for game in games() {
        (game.status)(app, &mut status).await?;
    }
    Ok(status)
}
