//! A game's progress, signed.
//!
//! Verification shows that this site issued the claims, for this audience. It cannot show that the token is the
//! newest of its game: see the accepted rewind in `docs/security.md`.

mod envelope;
#[cfg(test)]
mod tests;

use platform::{
    Error, Result,
    keys::{Key, KeyRing},
};
use rules::{Day, PuzzleNumber, Timestamp};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const CLAIMS_VERSION: u8 = 1;
/// How far ahead the clock of the machine that began a game may be.
const CLOCK_LEEWAY_MINUTES: i32 = 1;

/// What a token is for. A route refuses the tokens of every other audience.
#[derive(Clone, Copy)]
pub struct Audience {
    pub game: &'static str,
    pub mode: &'static str,
    pub rules_version: &'static str,
}

/// The field order is part of the format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Claims<Guess> {
    v: u8,
    aud: String,
    mode: String,
    pub bank_version: String,
    rules_version: String,
    pub session_id: String,
    pub puzzle_id: PuzzleNumber,
    pub game_date: Day,
    pub started_at: Timestamp,
    pub expires_at: Timestamp,
    revision: usize,
    guesses: Vec<Guess>,
}

/// The facts of a game that is beginning.
pub struct Opening {
    pub bank_version: String,
    pub session_id: String,
    pub puzzle_id: PuzzleNumber,
    pub game_date: Day,
    pub started_at: Timestamp,
    pub expires_at: Timestamp,
}

/// Claims that this site vouches for. Only [`Token::open`] and [`Token::verify`] make one.
pub struct Token<'k, Guess> {
    key: &'k Key,
    claims: Claims<Guess>,
}

impl<'k, Guess: Serialize + DeserializeOwned> Token<'k, Guess> {
    pub fn open(keys: &'k KeyRing, audience: Audience, opening: Opening) -> Result<Self> {
        let claims = Claims {
            v: CLAIMS_VERSION,
            aud: [audience.game, audience.mode].join(":"),
            mode: audience.mode.to_owned(),
            bank_version: opening.bank_version,
            rules_version: audience.rules_version.to_owned(),
            session_id: opening.session_id,
            puzzle_id: opening.puzzle_id,
            game_date: opening.game_date,
            started_at: opening.started_at,
            expires_at: opening.expires_at,
            revision: 0,
            guesses: Vec::new(),
        };
        Ok(Self { key: keys.signing_key(), claims })
    }

    /// Accepts a token of `audience` until `grace_minutes` past its expiry, exclusive.
    pub fn verify(
        keys: &'k KeyRing,
        text: &str,
        audience: Audience,
        now: Timestamp,
        grace_minutes: i32,
    ) -> Result<Self> {
        let (key, json) = envelope::open(keys, text).ok_or(Error::InvalidToken)?;
        let claims: Claims<Guess> = serde_json::from_str(&json).map_err(|_| Error::InvalidToken)?;
        let fits = claims.v == CLAIMS_VERSION
            && claims.aud.split_once(':') == Some((audience.game, audience.mode))
            && claims.mode == audience.mode
            && claims.rules_version == audience.rules_version
            && claims.revision == claims.guesses.len()
            && claims.started_at <= now.plus_minutes(CLOCK_LEEWAY_MINUTES);
        if !fits {
            return Err(Error::InvalidToken);
        }
        if now >= claims.expires_at.plus_minutes(grace_minutes) {
            return Err(Error::GameExpired);
        }
        Ok(Self { key, claims })
    }

    pub fn claims(&self) -> &Claims<Guess> {
        &self.claims
    }

    pub fn guesses(&self) -> &[Guess] {
        &self.claims.guesses
    }

    /// The child keeps its parent's key, so a retried guess gives the same bytes even across a rotation.
    pub fn push(&mut self, guess: Guess) {
        self.claims.guesses.push(guess);
        self.claims.revision += 1;
    }

    pub fn sign(&self) -> Result<String> {
        let mut json = Vec::with_capacity(512);
        serde_json::to_writer(&mut json, &self.claims)?;
        Ok(envelope::seal(self.key, &json))
    }
}
