//! Daily Devil's routes. Nothing that a browser says about a life is believed: its tape is replayed here.
//!
//! A token carries the number of deaths proved so far. That places a repeated batch exactly, and keeps a clear's
//! count right when the write budget has turned its deaths away.

mod crowd;
mod pages;
mod store;

use host::Game;
use platform::{
    Call, Error, Result, cache,
    limiter::Bucket,
    random::{is_id, random_id},
    reply, site,
};
use play::{
    parse_body, results,
    token::{Audience, Opening, Token},
};
use rules::{Day, PuzzleNumber};
use serde::{Deserialize, Serialize};
use serde_json::json;
use store::Report;
use worker::Response;

use crate::{Level, SCHEDULE, TapeError};

const AUDIENCE: Audience = Audience { game: "devil", mode: "daily", rules_version: "replay-v1" };
/// Levels follow from the date, so there is one version of them all.
const LEVELS_VERSION: &str = "generated";
const CROWD_SECONDS: i64 = 15;
const SESSION_ID_BYTES: usize = 32;

const ICON: &str = "M4 3l4 5h8l4-5v10a8 8 0 0 1-16 0zM8.5 12.5l1.5 1M15.5 12.5l-1.5 1M10 17h4";

pub const GAME: Game = Game {
    route: |call, path| Box::pin(route(call, path)),
    check_settings: |table| {
        Settings::deserialize(table)
            .map(drop)
            .map_err(|error| format!("rows_per_day is its one setting, and a whole number ({error})"))
    },
    tidy: |app| Box::pin(async { vec![store::prune(app).await] }),
    ..Game::new("devil", "/devil", ICON, pages::all)
};

/// `[devil]` in `site.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    rows_per_day: Option<u32>,
}

/// The most rows that may be written in a UTC day. The Free plan allows 100,000 in all.
fn rows_per_day() -> u32 {
    let own = site().settings.of_games.get(GAME.id).and_then(|table| Settings::deserialize(table).ok());
    own.and_then(|own| own.rows_per_day).unwrap_or(30_000)
}

async fn route(call: &Call, path: &[&str]) -> Result<Option<Response>> {
    let response = match path {
        ["api", "devil", "start"] => start(call, &call.player_post(Bucket::Moves).await?).await,
        ["api", "devil", "deaths"] => deaths(call, &call.player_post(Bucket::Reports).await?).await,
        ["api", "devil", "clear"] => clear(call, &call.player_post(Bucket::Reports).await?).await,
        ["api", "devil", "day", date] => day(call.get()?, date).await,
        ["devil", "r", score] => pages::shared(call.get()?, score).await,
        ["devil", ..] => pages::shared(call.get()?, "").await,
        _ => return Ok(None),
    };
    response.map(Some)
}

/// The page asks only when it has something to report, so yesterday's game may start until it closes.
async fn start(call: &Call, body: &[u8]) -> Result<Response> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    struct Body {
        game_date: Option<Day>,
        /// The browser's own name for its game, so that all who hold a copy of it count as one player.
        session_id: Option<String>,
        /// Whether to go on from the deaths that are stored, as a game must whose key has been retired.
        #[serde(default)]
        resume: bool,
    }
    let Body { game_date, session_id, resume } = parse_body(body)?;
    let days = call.app.days;
    let date = game_date.unwrap_or(days.today);
    if date > days.today || days.is_over(date) {
        return Err(Error::GameExpired);
    }
    let session_id = session_id.map_or_else(random_id, Ok)?;
    if session_id.len() != SESSION_ID_BYTES || !is_id(&session_id) {
        return Err(Error::BadRequest(format!("A sessionId is {SESSION_ID_BYTES} letters, digits, - or _.")));
    }
    let deaths = if resume { store::deaths_of(&call.app, date, &session_id).await? } else { 0 };
    let game = Attempt { date, session_id, deaths };
    reply::json(&json!({ "token": game.sign(call)?, "gameDate": date, "expiresAt": site().calendar.closes_at(date) }))
}

async fn deaths(call: &Call, body: &[u8]) -> Result<Response> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        token: String,
        tapes: Vec<String>,
    }
    let Body { token, tapes } = parse_body(body)?;
    let mut game = Attempt::verify(call, &token)?;
    let deaths = crate::replay_deaths(&Level::of(game.date), &tapes)?;
    game.deaths = game.deaths.saturating_add(deaths.len() as u32);
    let (recorded, _) = store::record(&call.app, &game, Report::Deaths(&deaths)).await?;
    reply::json(&json!({ "recorded": recorded, "deaths": game.deaths, "token": game.sign(call)? }))
}

async fn clear(call: &Call, body: &[u8]) -> Result<Response> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        token: String,
        tape: String,
    }
    let Body { token, tape } = parse_body(body)?;
    let game = Attempt::verify(call, &token)?;
    let tenths = crate::tenths(crate::replay_clear(&Level::of(game.date), &tape)?);
    let (recorded, totals) = store::record(&call.app, &game, Report::Clear { tenths }).await?;
    reply::json(&json!({ "recorded": recorded, "timeMs": tenths * 100, "stats": totals.stats(game.date) }))
}

async fn day(call: &Call, date: &str) -> Result<Response> {
    let date = results::read_date(date)?;
    if date > call.app.days.today {
        return Err(Error::NoPuzzle);
    }
    let crowd = async {
        let json = serde_json::to_vec(&store::load(&call.app, date).await?.crowd(date))?;
        Ok(cache::Content::new("application/json", json))
    };
    let period = call.app.now.millis() / (CROWD_SECONDS * 1000);
    cache::through(call, &format!("devil/day/{date}/{period}"), &format!("public, max-age={CROWD_SECONDS}"), crowd)
        .await
}

/// A token's progress: how many deaths its replays have proved so far.
#[derive(Serialize, Deserialize)]
struct ProvedDeaths(u32);

/// One player's go at one day's level, as its token tells it.
struct Attempt {
    date: Day,
    session_id: String,
    deaths: u32,
}

impl Attempt {
    fn verify(call: &Call, text: &str) -> Result<Self> {
        let token = Token::<ProvedDeaths>::verify(call.app.secrets.keys()?, text, AUDIENCE, call.app.now, 0)?;
        let (claims, deaths) = (token.claims(), token.guesses().last().map_or(0, |proved| proved.0));
        Ok(Self { date: claims.game_date, session_id: claims.session_id.clone(), deaths })
    }

    /// The same attempt signs to the same bytes.
    fn sign(&self, call: &Call) -> Result<String> {
        let opening = Opening {
            bank_version: LEVELS_VERSION.into(),
            session_id: self.session_id.clone(),
            // A day before the first has no number, and a token must have one.
            puzzle_id: SCHEDULE.number_of(self.date).or(PuzzleNumber::new(1)).ok_or(Error::NoPuzzle)?,
            game_date: self.date,
            started_at: site().calendar.start(self.date),
            expires_at: site().calendar.closes_at(self.date),
        };
        let mut token = Token::open(call.app.secrets.keys()?, AUDIENCE, opening)?;
        token.push(ProvedDeaths(self.deaths));
        token.sign()
    }
}

impl From<TapeError> for Error {
    fn from(error: TapeError) -> Self {
        match error {
            TapeError::TooLong => Self::TooLarge,
            other => Self::BadRequest(other.to_string()),
        }
    }
}
