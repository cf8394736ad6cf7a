//! Dealing puzzles that are over.

use rules::PuzzleNumber;
use serde::Deserialize;
use serde_json::json;
use worker::Response;

use super::Price;
use crate::{
    bank::Site,
    error::{Error, Result},
    platform::{Call, reply},
    play::parse_body,
    token::random_bytes,
};

const MINUTES_TO_LIVE: i32 = 24 * 60;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct StartBody {
    puzzle_id: Option<PuzzleNumber>,
}

pub async fn start(call: &Call, body: &[u8]) -> Result<Vec<u8>> {
    let wanted = parse_body::<StartBody>(body)?.puzzle_id;
    let (site, now) = (Site::kept(call).await?, call.app.now);
    let date = match wanted {
        Some(number) => site.schedule(&call.app)?.day_of(number),
        None => {
            let pool = site.runs.revealed(now.newest_over_day());
            u32::from_le_bytes(random_bytes()?).checked_rem(pool.count()).and_then(|index| pool.nth(index))
        }
    };
    call.table(Price::unlimited(call))?.start(date.ok_or(Error::NoPuzzle)?, now.plus_minutes(MINUTES_TO_LIVE)).await
}

pub async fn archive(call: &Call) -> Result<Response> {
    let site = Site::kept(call).await?;
    let schedule = site.schedule(&call.app)?;
    let pool = site.runs.revealed(call.app.now.newest_over_day());
    let numbers =
        |&(first, last)| Some([schedule.number_of(first).or(PuzzleNumber::new(1))?, schedule.number_of(last)?]);
    let ranges: Vec<_> = pool.ranges().iter().filter_map(numbers).collect();
    reply::json(&json!({ "firstPuzzleDate": schedule.first_day(), "ranges": ranges }))
}
