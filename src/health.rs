use serde_json::json;
use worker::Response;

use crate::{
    bank,
    error::{Error, Result},
    platform::{Call, limiter::Bucket, reply},
};

/// 200 when today can be played. It asks D1 afresh, so a monitor hears of an outage that warm isolates ride out.
pub async fn check(call: &Call) -> Result<Response> {
    Bucket::Reads.admit(call).await?;
    let today = call.app.now.day();
    call.app.settings.keys()?;
    if bank::load(&call.app, today, today).await?.is_empty() {
        return Err(Error::Unavailable("today has no puzzle".into()));
    }
    reply::json(&json!({ "status": "ok" }))
}
