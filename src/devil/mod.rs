//! Daily Devil's routes. Nothing that a browser says about a life is believed: its tape is replayed here.
//!
//! A token carries the number of deaths proved so far. That places a repeated batch exactly, and keeps a clear's
//! count right when the write budget has turned its deaths away.

mod crowd;
pub mod share;
pub mod store;

use devil::{Level, SCHEDULE, TapeError, tuning::TICKS_PER_SECOND};
use rules::{Day, PuzzleNumber};
use serde::Deserialize;
use serde_json::json;
use store::Report;
use worker::Response;

use crate::{
    error::{Error, Result},
    platform::{Call, cache, limiter::Bucket, reply},
    play::parse_body,
    results,
    token::{Audience, Opening, Token, is_id, random_id},
};

const AUDIENCE: Audience = Audience { game: "devil", mode: "daily", rules_version: "replay-v1" };
const CROWD_SECONDS: i64 = 15;
const SESSION_ID_BYTES: usize = 32;

pub async fn route(call: &Call, path: &[&str]) -> Result<Response> {
    match path {
        ["start"] => start(call, &call.player_post(Bucket::Moves).await?).await,
        ["deaths"] => deaths(call, &call.player_post(Bucket::Reports).await?).await,
        ["clear"] => clear(call, &call.player_post(Bucket::Reports).await?).await,
        ["day", date] => day(call.get()?, date).await,
        _ => Err(Error::NotFound),
    }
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
    let now = call.app.now;
    let date = game_date.unwrap_or(now.day());
    if date > now.day() || date.is_over(now) {
        return Err(Error::GameExpired);
    }
    let session_id = session_id.map_or_else(random_id, Ok)?;
    if session_id.len() != SESSION_ID_BYTES || !is_id(&session_id) {
        return Err(Error::BadRequest(format!("A sessionId is {SESSION_ID_BYTES} letters, digits, - or _.")));
    }
    let deaths = if resume { store::deaths_of(&call.app, date, &session_id).await? } else { 0 };
    let game = Game { date, session_id, deaths };
    reply::json(&json!({ "token": game.sign(call)?, "gameDate": date, "expiresAt": date.closes_at() }))
}

async fn deaths(call: &Call, body: &[u8]) -> Result<Response> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        token: String,
        tapes: Vec<String>,
    }
    let Body { token, tapes } = parse_body(body)?;
    let mut game = Game::verify(call, &token)?;
    let deaths = devil::replay_deaths(&Level::of(game.date), &tapes)?;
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
    let game = Game::verify(call, &token)?;
    let tenths = devil::replay_clear(&Level::of(game.date), &tape)? * 10 / TICKS_PER_SECOND;
    let (recorded, totals) = store::record(&call.app, &game, Report::Clear { tenths }).await?;
    reply::json(&json!({ "recorded": recorded, "timeMs": tenths * 100, "stats": totals.stats(game.date) }))
}

async fn day(call: &Call, date: &str) -> Result<Response> {
    let date = results::read_date(date)?;
    if date > call.app.now.day() {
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

/// What a token says.
struct Game {
    date: Day,
    session_id: String,
    deaths: u32,
}

impl Game {
    fn verify(call: &Call, text: &str) -> Result<Self> {
        let token = Token::<u32>::verify(call.app.settings.keys()?, text, AUDIENCE, call.app.now, 0)?;
        let (claims, deaths) = (token.claims(), token.guesses().iter().sum());
        Ok(Self { date: claims.game_date, session_id: claims.session_id.clone(), deaths })
    }

    /// The count is the token's one "guess", so the token does not grow. The same game signs to the same bytes.
    fn sign(&self, call: &Call) -> Result<String> {
        let opening = Opening {
            bank_version: "generated".into(),
            session_id: self.session_id.clone(),
            // A day before the first has no number, and a token must have one.
            puzzle_id: SCHEDULE.number_of(self.date).or(PuzzleNumber::new(1)).ok_or(Error::NoPuzzle)?,
            game_date: self.date,
            started_at: self.date.start(),
            expires_at: self.date.closes_at(),
        };
        let mut token = Token::open(call.app.settings.keys()?, AUDIENCE, opening)?;
        token.push(self.deaths);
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
