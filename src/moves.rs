//! Which game a start, guess or resume belongs to.

use crate::{
    dial_in::DialIn,
    error::Result,
    platform::Call,
    play::{Game, Table},
    price::{self, Price},
};

#[derive(Clone, Copy)]
pub struct Move(Edition, Action);

#[derive(Clone, Copy)]
enum Edition {
    Daily,
    Unlimited,
    DialIn,
}

#[derive(Clone, Copy)]
enum Action {
    Start,
    Guess,
    Resume,
}

impl Move {
    /// `entry.js` gives the same paths its shorter way in.
    pub fn at(path: &str) -> Option<Self> {
        let (edition, action) = path.strip_prefix("/api/")?.split_once('/')?;
        let edition = match edition {
            "daily" => Edition::Daily,
            "unlimited" => Edition::Unlimited,
            "dial-in" => Edition::DialIn,
            _ => return None,
        };
        let action = match action {
            "start" => Action::Start,
            "guess" => Action::Guess,
            "resume" => Action::Resume,
            _ => return None,
        };
        Some(Self(edition, action))
    }
}

pub async fn play(call: &Call, Move(edition, action): Move, body: &[u8]) -> Result<Vec<u8>> {
    match (edition, action) {
        (Edition::Daily, _) => act(&call.table(Price::daily(call))?, action, body).await,
        (Edition::Unlimited, Action::Start) => price::unlimited::start(call, body).await,
        (Edition::Unlimited, _) => act(&call.table(Price::unlimited(call))?, action, body).await,
        (Edition::DialIn, _) => act(&call.table(DialIn(call))?, action, body).await,
    }
}

async fn act(table: &Table<'_, impl Game>, action: Action, body: &[u8]) -> Result<Vec<u8>> {
    match action {
        Action::Start => table.start_today(body).await,
        Action::Guess => table.guess(body).await,
        Action::Resume => table.resume(body).await,
    }
}
