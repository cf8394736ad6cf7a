//! What can go wrong: a [`Failure`] is the operator's to hear of, and an [`Error`] is a request's answer.

use rules::PlayError;
use wasm_bindgen::{JsCast, JsValue};
use worker::js_sys;

use crate::{Line, line};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Something that the site depends on did not work. The cause is logged, and never sent to a player.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Failure(pub String);

impl Failure {
    pub fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }

    /// D1 refuses reads and writes alike once either of the Free plan's daily allowances is spent.
    pub fn is_over_allowance(&self) -> bool {
        self.0.contains("free tier daily")
    }
}

#[derive(Debug, PartialEq)]
pub enum Error {
    /// This and a conflict are for whoever wrote the client, and stay in English.
    BadRequest(String),
    Conflict(String),
    InvalidGuess(Line),
    /// One variant for every fault in a token, so that a forger learns nothing.
    InvalidToken,
    Unauthorized,
    /// An editor may not do this, or another site had their browser ask for it.
    Forbidden,
    NotFound,
    NoPuzzle,
    Corrected,
    MethodNotAllowed(&'static str),
    Play(PlayError),
    GameNotFinished,
    GameExpired,
    TooLarge,
    RateLimited,
    Unavailable(Failure),
}

impl Error {
    pub fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            Self::BadRequest(_) => (400, "BAD_REQUEST"),
            Self::InvalidGuess(_) => (400, "INVALID_GUESS"),
            Self::InvalidToken => (401, "INVALID_TOKEN"),
            Self::Unauthorized => (401, "UNAUTHORIZED"),
            Self::Forbidden => (403, "FORBIDDEN"),
            Self::NotFound => (404, "NOT_FOUND"),
            Self::NoPuzzle => (404, "NO_PUZZLE"),
            Self::MethodNotAllowed(_) => (405, "METHOD_NOT_ALLOWED"),
            Self::Play(PlayError::Repeated) => (409, "DUPLICATE_GUESS"),
            Self::Play(PlayError::Finished) => (409, "GAME_FINISHED"),
            Self::GameNotFinished => (409, "GAME_NOT_FINISHED"),
            Self::Corrected => (409, "PUZZLE_CORRECTED"),
            Self::Conflict(_) => (409, "CONFLICT"),
            Self::GameExpired => (410, "GAME_EXPIRED"),
            Self::TooLarge => (413, "TOO_LARGE"),
            Self::RateLimited => (429, "RATE_LIMITED"),
            Self::Unavailable(_) => (503, "UNAVAILABLE"),
        }
    }

    /// In the site's language, fit to show a player.
    pub fn message(&self) -> String {
        match self {
            Self::BadRequest(text) | Self::Conflict(text) => text.clone(),
            Self::InvalidGuess(line) => line.to_string(),
            Self::MethodNotAllowed(methods) => format!("This address only takes {methods}."),
            Self::Unauthorized => "This needs the admin token.".into(),
            Self::Forbidden => "This is not allowed from here.".into(),
            Self::Unavailable(failure) if failure.is_over_allowance() => line("error.database_spent").to_string(),
            other => line(format!("error.{}", other.status_and_code().1.to_lowercase())).to_string(),
        }
    }
}

impl From<PlayError> for Error {
    fn from(error: PlayError) -> Self {
        Self::Play(error)
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Unavailable(failure)
    }
}

/// Each of these is a failure, and so makes a request unavailable.
macro_rules! failures {
    ($($source:ty => $cause:expr,)+) => {$(
        impl From<$source> for Failure {
            fn from(source: $source) -> Self {
                let cause: fn($source) -> String = $cause;
                Self(cause(source))
            }
        }

        impl From<$source> for Error {
            fn from(source: $source) -> Self {
                Self::Unavailable(source.into())
            }
        }
    )+};
}

failures! {
    worker::Error => |error| error.to_string(),
    JsValue => |thrown| thrown.dyn_ref::<js_sys::Error>().map_or("the runtime refused a call".into(), |error| error.message().into()),
    // serde's own message may quote a stored price, so only the place is kept.
    serde_json::Error => |error| format!("stored JSON has the wrong shape at column {}", error.column()),
}
