//! Dealing puzzles that are over.

use platform::{Call, Error, Result, random::random_bytes, reply};
use play::{Moves, parse_body};
use rules::PuzzleNumber;
use serde::Deserialize;
use serde_json::json;
use worker::Response;

use crate::{bank::BankState, guessing::Price};

const MINUTES_TO_LIVE: i32 = 24 * 60;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct StartBody {
    puzzle_id: Option<PuzzleNumber>,
}

pub async fn play(call: &Call, action: &str, body: &[u8]) -> Result<Vec<u8>> {
    match action {
        "start" => start(call, body).await,
        _ => play::routes::play(call, Price::unlimited(call), action, body).await,
    }
}

async fn start(call: &Call, body: &[u8]) -> Result<Vec<u8>> {
    let wanted = parse_body::<StartBody>(body)?.puzzle_id;
    let (bank, now) = (BankState::kept(call).await?, call.app.now);
    let date = match wanted {
        Some(number) => bank.schedule().day_of(number),
        None => {
            let pool = bank.runs.revealed(call.app.days.newest_over);
            u32::from_le_bytes(random_bytes()?).checked_rem(pool.count()).and_then(|index| pool.nth(index))
        }
    };
    Moves::of(call, Price::unlimited(call))?
        .start(date.ok_or(Error::NoPuzzle)?, now.plus_minutes(MINUTES_TO_LIVE))
        .await
}

pub async fn archive(call: &Call) -> Result<Response> {
    let bank = BankState::kept(call).await?;
    let schedule = bank.schedule();
    let pool = bank.runs.revealed(call.app.days.newest_over);
    let numbers =
        |&(first, last)| Some([schedule.number_of(first).or(PuzzleNumber::new(1))?, schedule.number_of(last)?]);
    let ranges: Vec<_> = pool.ranges().iter().filter_map(numbers).collect();
    reply::json(&json!({ "firstPuzzleDate": schedule.first_day(), "ranges": ranges }))
}
