//! The bank's admin routes. Every call is safe to repeat.

mod import;
mod lists;
mod mend;
mod photos;
pub mod status;

use platform::{
    App, Call, Error, Result,
    db::{Rows, Statement},
    reply,
};
use protocol::{MAX_JSON_BYTES, MAX_UPLOAD_BYTES};
use serde::de::DeserializeOwned;
use serde_json::json;
use worker::Response;

use crate::bank;

pub async fn route(call: &Call, path: &[&str]) -> Result<Option<Response>> {
    let app = &call.app;
    let after = || call.get()?.query("after");
    let done = |()| reply::json(&json!({}));
    let response = match path {
        ["puzzles"] => reply::json_text(lists::puzzles(app, after()?).await?.into()),
        ["totals"] => reply::json_text(lists::totals(app, after()?).await?.into()),
        ["photos", "spare"] => reply::json_text(lists::spare_photos(app, after()?).await?.into()),
        ["photos"] => reply::json(&photos::upload(app, &call.body("POST", MAX_UPLOAD_BYTES).await?).await?),
        ["photos", "download"] => photos::download(call, json_body(call, "POST").await?).await,
        ["photos", "attach"] => done(photos::attach(app, &json_body::<Vec<_>>(call, "POST").await?).await?),
        ["imports", id, chunk] => done(import::stage(app, id, chunk, json_body(call, "PUT").await?).await?),
        ["imports", id] => {
            import::commit(app, id, &json_body(call, "POST").await?).await?;
            reply::json(&json!({ "leftOut": [] }))
        }
        ["puzzles", date, "correct"] => done(mend::correct(app, date, &json_body(call, "POST").await?).await?),
        ["puzzles", date, "withdraw"] => {
            call.body("POST", MAX_JSON_BYTES).await?;
            done(mend::withdraw(app, date).await?)
        }
        _ => return Ok(None),
    };
    response.map(Some)
}

async fn json_body<T: DeserializeOwned>(call: &Call, method: &'static str) -> Result<T> {
    let body = call.body(method, MAX_JSON_BYTES).await?;
    serde_json::from_str(str::from_utf8(&body).map_err(bad_request)?).map_err(bad_request)
}

fn bad_request(cause: impl ToString) -> Error {
    Error::BadRequest(cause.to_string())
}

/// Runs `changes` and what must follow them as one batch, and gives what the last of `changes` returned.
async fn change_bank(app: &App, changes: impl IntoIterator<Item = Statement>) -> Result<Rows> {
    let mut batch = Vec::from_iter(changes);
    let own = batch.len();
    batch.extend(bank::settle()?);
    let answers = app.db()?.write_all(&batch).await;
    bank::doubt();
    answers?.into_iter().take(own).next_back().ok_or(Error::NotFound)
}
