//! Any day's game, for an editor. Its tokens are good nowhere else, and it is never counted.

use platform::{Call, Result};
use play::{Moves, parse_body};
use rules::Day;
use serde::Deserialize;

use crate::guessing::Price;

const MINUTES_TO_LIVE: i32 = 60;

pub async fn play(call: &Call, action: &str, body: &[u8]) -> Result<Vec<u8>> {
    #[derive(Deserialize)]
    struct Start {
        date: Day,
    }
    if action != "start" {
        return play::routes::play(call, Price::preview(call), action, body).await;
    }
    let Start { date } = parse_body(body)?;
    Moves::of(call, Price::preview(call))?.start(date, call.app.now.plus_minutes(MINUTES_TO_LIVE)).await
}
