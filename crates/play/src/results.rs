//! Finished games, and each day's totals.

use platform::{
    App, Call, Error, Failure, Result,
    db::{self, Rows, Statement, sql},
    limiter::Bucket,
    log, reply, timeout,
};
use protocol::FirstGuesses;
use rules::{Day, MAX_GUESSES};
use serde::Deserialize;
use serde_json::json;
use worker::Response;

use crate::{Finish, GuessingGame, Moves, Stats};

const PAGE_ROWS: u32 = 80;
const KEEP_DAYS: i32 = 7;
/// Deletes count as writes, so an hourly run takes a bounded bite.
const PRUNE_ROWS: u32 = 20_000;

/// A day's row of `totals`.
#[derive(Default, Deserialize)]
pub struct Totals {
    pub played: u32,
    #[serde(deserialize_with = "db::json_column")]
    pub distribution: [u32; MAX_GUESSES],
    #[serde(deserialize_with = "db::json_column")]
    pub first_guesses: FirstGuesses,
}

impl Totals {
    pub async fn load(app: &App, game: &str, date: Day) -> Result<Self, Failure> {
        Self::from_rows(&app.db()?.read(Self::query(game, date)?).await?)
    }

    fn query(game: &str, date: Day) -> Result<Statement, Failure> {
        sql("SELECT played, distribution, first_guesses FROM totals WHERE date = ?1 AND game = ?2", (date, game))
    }

    fn from_rows(rows: &Rows) -> Result<Self, Failure> {
        Ok(rows.first()?.unwrap_or_default())
    }

    pub fn won(&self) -> u32 {
        self.distribution.iter().sum()
    }

    /// For a player whose game is over.
    fn stats(&self, game_date: Day) -> Stats {
        let Self { played, distribution, .. } = *self;
        Stats { game_date, played, won: self.won(), distribution, first_guesses: self.first_guesses.distances() }
    }
}

/// The date in a request's address.
pub fn read_date(text: &str) -> Result<Day> {
    text.parse().map_err(|_| Error::BadRequest("The date should look like 2026-10-15.".into()))
}

pub async fn stats(call: &Call, game: impl GuessingGame) -> Result<Response> {
    let date = call.query("date")?.map_or(Ok(call.app.days.today), |date| read_date(&date))?;
    Bucket::Reads.admit(call).await?;
    let totals = Totals::load(&call.app, game.audience().game, date).await?;
    reply::json(&Stats { first_guesses: Vec::new(), ..totals.stats(date) })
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
    let Finish { date, bank_version, session_id, won_in, first_miss } = finish;
    let wins: [u8; MAX_GUESSES] = std::array::from_fn(|index| u8::from(won_in == Some(index + 1)));
    let count = "INSERT INTO totals (date, game, played, distribution, first_guesses)
                 SELECT ?1, ?2, 1, ?4, iif(?6 IS NULL, '{}', json_set('{}', ?6, 1))
                 WHERE NOT EXISTS (SELECT 1 FROM results WHERE (date, game, session_id) = (?1, ?2, ?3))
                   AND NOT EXISTS (SELECT 1 FROM counted_versions WHERE (date, game) = (?1, ?2) AND bank_version <> ?5)
                 ON CONFLICT DO UPDATE SET played = played + 1, distribution = json_array(
                   (distribution ->> 0) + (?4 ->> 0), (distribution ->> 1) + (?4 ->> 1), (distribution ->> 2) + (?4 ->> 2),
                   (distribution ->> 3) + (?4 ->> 3), (distribution ->> 4) + (?4 ->> 4), (distribution ->> 5) + (?4 ->> 5)),
                   first_guesses = iif(?6 IS NULL, first_guesses, json_set(first_guesses, ?6, coalesce(first_guesses ->> ?6, 0) + 1))";
    let remember = "INSERT INTO results (date, game, session_id)
                    SELECT ?1, ?2, ?3
                    WHERE NOT EXISTS (SELECT 1 FROM counted_versions WHERE (date, game) = (?1, ?2) AND bank_version <> ?4)
                    ON CONFLICT DO NOTHING RETURNING 1";
    let batch = [
        sql(count, (date, name, &session_id, wins, &bank_version, first_miss.map(|miss| format!("$.\"{miss}\""))))?,
        sql(remember, (date, name, &session_id, &bank_version))?,
        Totals::query(name, date)?,
    ];
    let [_, inserted, totals] = app.db()?.write(batch).await?;
    Ok((!inserted.is_empty(), Totals::from_rows(&totals)?.stats(date)))
}

/// A [page](protocol::Page) of every game's totals, as JSON that D1 writes.
pub async fn list(app: &App, after: Option<String>) -> Result<String> {
    let after = after.filter(|date| !date.is_empty()).map(|date| read_date(&date)).transpose()?;
    let query = "WITH bound (last) AS (SELECT (SELECT date FROM totals WHERE date > coalesce(?1, '') ORDER BY date LIMIT 1 OFFSET ?2 - 1))
        SELECT json_object('next', (SELECT last FROM bound), 'totals', json_group_array(json_object(
          'date', date, 'game', game, 'played', played, 'distribution', json(distribution),
          'firstGuesses', json(first_guesses)))) AS page
        FROM totals WHERE date > coalesce(?1, '') AND date <= coalesce((SELECT last FROM bound), '9999-12-31')";
    Ok(app.db()?.read_page(sql(query, (after, PAGE_ROWS))?).await?)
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
