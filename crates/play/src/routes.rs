//! The routes that every game of six guesses has under its own address, such as `/api/daily`.

use platform::{Call, Error, Result, reply, site};
use worker::Response;

use crate::{GuessingGame, Moves, results};

impl<'a, G> Moves<'a, G> {
    pub fn of(call: &'a Call, game: G) -> Result<Self> {
        Ok(Self { game, keys: call.app.secrets.keys()?, calendar: &site().calendar, now: call.app.now })
    }
}

/// A start, a guess or a resume.
pub async fn play(call: &Call, game: impl GuessingGame, action: &str, body: &[u8]) -> Result<Vec<u8>> {
    let moves = Moves::of(call, game)?;
    match action {
        "guess" => moves.guess(body).await,
        "start" => moves.start_today(body).await,
        "resume" => moves.resume(body).await,
        _ => Err(Error::NotFound),
    }
}

/// Today's puzzle, results and totals.
pub async fn daily(call: &Call, game: impl GuessingGame, path: &[&str]) -> Result<Response> {
    match path {
        [] => reply::json_text(Moves::of(call.get()?, game)?.today().await?),
        ["result"] => results::report(call, game).await,
        ["stats"] => results::stats(call.get()?, game).await,
        _ => Err(Error::NotFound),
    }
}
