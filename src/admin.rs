//! What the operator's command and the editors' page call. Every call is safe to repeat.

use host::games;
use platform::{App, Call, Error, Result, db::sql, keys::Key, limiter::Bucket, reply, site};
use play::results;
use protocol::Status;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use worker::Response;

use crate::{editors, jobs};

/// The caller is checked before the path, so that to a stranger every address answers alike.
pub async fn route(call: &Call, path: &[&str]) -> Result<Response> {
    let token = call.app.secrets.admin_token()?;
    // A calendar's many photos must not use up the calls that change it.
    (if path.first() == Some(&"media") { Bucket::Reads } else { Bucket::Admin }).admit(call).await?;
    let editor = match (path, call.header("authorization")) {
        (["sign-in"], _) => return editors::sign_in(call).await,
        (["sign-out"], _) => return editors::sign_out(call).await,
        (_, Some(header)) => check_token(&header, token).map(|()| None)?,
        (_, None) => Some(editors::signed_in(call).await?),
    };
    match path {
        ["status"] => reply::json(&status(&call.get()?.app).await?),
        ["totals"] => reply::json_text(results::list(&call.app, call.get()?.query("after")?).await?.into()),
        ["editors", ..] if editor.is_some() => Err(Error::Forbidden),
        ["editors", rest @ ..] => editors::manage(call, rest).await,
        _ => {
            for game in games() {
                if let Some(response) = (game.admin)(call, editor.as_deref(), path).await? {
                    return Ok(response);
                }
            }
            Err(Error::NotFound)
        }
    }
}

fn check_token(header: &str, expected: &str) -> Result<()> {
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
