//! Finished games, and each day's totals.

use platform::{
    App, Call, Error, Failure, Result,
    db::{self, Rows, Statement, sql},
    limiter::Bucket,
    log, reply, timeout,
};
use rules::{Day, MAX_GUESSES};
use serde::Deserialize;
use serde_json::json;
use worker::Response;

use crate::{Finish, GuessingGame, Moves, Stats};

const KEEP_DAYS: i32 = 7;
/// Deletes count as writes, so an hourly run takes a bounded bite.
const PRUNE_ROWS: u32 = 20_000;

impl Stats {
    pub async fn load(app: &App, game: &str, date: Day) -> Result<Self, Failure> {
        Self::from_rows(date, &app.db()?.read(Self::query(game, date)?).await?)
    }

    fn query(game: &str, date: Day) -> Result<Statement, Failure> {
        sql("SELECT played, distribution FROM totals WHERE date = ?1 AND game = ?2", (date, game))
    }

    fn from_rows(game_date: Day, rows: &Rows) -> Result<Self, Failure> {
        #[derive(Default, Deserialize)]
        struct Totals {
            played: u32,
            #[serde(deserialize_with = "db::json_column")]
            distribution: [u32; MAX_GUESSES],
        }
        let Totals { played, distribution } = rows.first()?.unwrap_or_default();
        Ok(Self { game_date, played, won: distribution.iter().sum(), distribution })
    }
}

/// The date in a request's address.
pub fn read_date(text: &str) -> Result<Day> {
    text.parse().map_err(|_| Error::BadRequest("The date should look like 2026-10-15.".into()))
}

pub async fn stats(call: &Call, game: impl GuessingGame) -> Result<Response> {
    let date = call.query("date")?.map_or(Ok(call.app.days.today), |date| read_date(&date))?;
    Bucket::Reads.admit(call).await?;
    reply::json(&Stats::load(&call.app, game.audience().game, date).await?)
}

pub async fn report(call: &Call, game: impl GuessingGame) -> Result<Response> {
    let body = call.player_post(Bucket::Reports).await?;
    let name = game.audience().game;
    let (recorded, stats) = count(&call.app, name, Moves::of(call, game)?.finish(&body).await?).await?;
    reply::json(&json!({ "recorded": recorded, "stats": stats }))
}

/// Counts a game with the guess that ended it. The guess is answered whatever becomes of that.
pub async fn count_at_once(app: &App, name: &str, finish: Finish) -> Option<Stats> {
    let counted = timeout::within(timeout::D1_MILLIS, count(app, name, finish)).await;
    counted.inspect_err(|failure| log::error("not_counted", &failure.0)).ok().map(|(_, stats)| stats)
}

/// Counts a game once, however often and from whichever branch it is reported. Says whether this was the time.
///
/// An isolate may still deal a puzzle that was just corrected, so D1 has the last word on which version counts.
async fn count(app: &App, name: &str, finish: Finish) -> Result<(bool, Stats), Failure> {
    let Finish { date, bank_version, session_id, won_in } = finish;
    let wins: [u8; MAX_GUESSES] = std::array::from_fn(|index| u8::from(won_in == Some(index + 1)));
    let count = "INSERT INTO totals (date, game, played, distribution)
                 SELECT ?1, ?2, 1, ?4 WHERE NOT EXISTS (SELECT 1 FROM results WHERE (date, game, session_id) = (?1, ?2, ?3))
                   AND NOT EXISTS (SELECT 1 FROM counted_versions WHERE (date, game) = (?1, ?2) AND bank_version <> ?5)
                 ON CONFLICT DO UPDATE SET played = played + 1, distribution = json_array(
                   (distribution ->> 0) + (?4 ->> 0), (distribution ->> 1) + (?4 ->> 1), (distribution ->> 2) + (?4 ->> 2),
                   (distribution ->> 3) + (?4 ->> 3), (distribution ->> 4) + (?4 ->> 4), (distribution ->> 5) + (?4 ->> 5))";
    let remember = "INSERT INTO results (date, game, session_id)
                    SELECT ?1, ?2, ?3
                    WHERE NOT EXISTS (SELECT 1 FROM counted_versions WHERE (date, game) = (?1, ?2) AND bank_version <> ?4)
                    ON CONFLICT DO NOTHING RETURNING 1";
    let batch = [
        sql(count, (date, name, &session_id, wins, &bank_version))?,
        sql(remember, (date, name, &session_id, &bank_version))?,
        Stats::query(name, date)?,
    ];
    let [_, inserted, totals] = app.db()?.write(batch).await?;
    Ok((!inserted.is_empty(), Stats::from_rows(date, &totals)?))
}

/// Forgets games too old to be reported again. Their totals stay.
///
/// Where the bite ends is found beforehand, so that a write that is sent again takes no second one.
pub async fn prune(app: &App) -> Result<Statement, Failure> {
    #[derive(Deserialize)]
    struct Kept {
        date: Day,
        game: String,
        session_id: String,
    }
    let oldest_kept = app.days.today.plus(-KEEP_DAYS);
    let beyond_bite = "SELECT * FROM results WHERE date < ?1 ORDER BY date, game, session_id LIMIT 1 OFFSET ?2";
    let kept = app.db()?.read(sql(beyond_bite, (oldest_kept, PRUNE_ROWS))?).await?.first()?;
    let Kept { date, game, session_id } =
        kept.unwrap_or(Kept { date: oldest_kept, game: String::new(), session_id: String::new() });
    sql("DELETE FROM results WHERE (date, game, session_id) < (?1, ?2, ?3)", (date, game, session_id))
}
