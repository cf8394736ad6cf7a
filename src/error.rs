//! Every way that a request can be refused, worded for the person who sees it.

use rules::PlayError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    BadRequest(String),
    #[error("{0}")]
    InvalidGuess(String),
    /// One variant for every fault in a token, so that a forger learns nothing.
    #[error("This game can no longer be continued. Start a new one.")]
    InvalidToken,
    #[error("This needs the admin token.")]
    Unauthorized,
    #[error("There is nothing at this address.")]
    NotFound,
    #[error("There is no puzzle for that day.")]
    NoPuzzle,
    #[error(
        "This puzzle's price was wrong and has been corrected, so the game starts again. Nothing counts against you."
    )]
    Corrected,
    #[error("This address only takes {0}.")]
    MethodNotAllowed(&'static str),
    #[error(transparent)]
    Play(#[from] PlayError),
    #[error("This game is not finished yet.")]
    GameNotFinished,
    #[error("{0}")]
    Conflict(String),
    #[error("Time ran out on this game. A new one is ready.")]
    GameExpired,
    #[error("That request is too large.")]
    TooLarge,
    #[error("Too many requests from your network. Try again in a minute.")]
    RateLimited,
    /// Holds the cause, which is logged and never sent.
    #[error("The game is unavailable just now. Try again in a moment.")]
    Unavailable(String),
    /// D1 refuses reads and writes alike once either of the Free plan's daily allowances is spent.
    #[error("This site has used up its database's free allowance for today. It will be back at 00:00 UTC.")]
    OverAllowance(String),
}

impl Error {
    pub fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            Self::BadRequest(_) => (400, "BAD_REQUEST"),
            Self::InvalidGuess(_) => (400, "INVALID_GUESS"),
            Self::InvalidToken => (401, "INVALID_TOKEN"),
            Self::Unauthorized => (401, "UNAUTHORIZED"),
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
            Self::Unavailable(_) | Self::OverAllowance(_) => (503, "UNAVAILABLE"),
        }
    }

    /// What the operator needs to know, where a player gets only an apology.
    pub fn cause(&self) -> String {
        match self {
            Self::Unavailable(cause) | Self::OverAllowance(cause) => cause.clone(),
            other => other.to_string(),
        }
    }
}

impl From<serde_json::Error> for Error {
    /// serde's own message may quote a stored price, so only the place is kept.
    fn from(error: serde_json::Error) -> Self {
        Self::Unavailable(format!("stored JSON has the wrong shape at column {}", error.column()))
    }
}
