//! What the operator's command calls. Every call is safe to repeat.

mod import;
mod lists;
mod mend;
mod photos;
mod status;

use protocol::{MAX_JSON_BYTES, MAX_UPLOAD_BYTES};
use serde::de::DeserializeOwned;
use serde_json::json;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use worker::Response;

use crate::{
    bank,
    error::{Error, Result},
    platform::{
        App, Call,
        db::{Rows, Statement},
        limiter::Bucket,
        reply,
    },
};

/// The token is checked before the path, so that without it every address answers alike.
pub async fn route(call: &Call, path: &[&str]) -> Result<Response> {
    authorise(call).await?;
    let app = &call.app;
    match path {
        ["status"] => return reply::json(&status::status(&call.get()?.app).await?),
        ["puzzles"] => return reply::json_text(lists::puzzles(app, call.get()?.query("after")?).await?.into()),
        ["totals"] => return reply::json_text(lists::totals(app, call.get()?.query("after")?).await?.into()),
        ["photos", "spare"] => {
            return reply::json_text(lists::spare_photos(app, call.get()?.query("after")?).await?.into());
        }
        ["photos"] => return reply::json(&photos::upload(app, &call.body("POST", MAX_UPLOAD_BYTES).await?).await?),
        ["photos", "download"] => return photos::download(call, json_body(call, "POST").await?).await,
        ["imports", id] => {
            import::commit(app, id, &json_body(call, "POST").await?).await?;
            return reply::json(&json!({ "leftOut": [] }));
        }
        ["imports", id, chunk] => import::stage(app, id, chunk, json_body(call, "PUT").await?).await?,
        ["photos", "attach"] => photos::attach(app, &json_body::<Vec<_>>(call, "POST").await?).await?,
        ["puzzles", date, "correct"] => mend::correct(app, date, &json_body(call, "POST").await?).await?,
        ["puzzles", date, "withdraw"] => {
            call.body("POST", MAX_JSON_BYTES).await?;
            mend::withdraw(app, date).await?;
        }
        _ => return Err(Error::NotFound),
    }
    reply::json(&json!({}))
}

async fn authorise(call: &Call) -> Result<()> {
    let expected = call.app.settings.admin_token()?;
    Bucket::Admin.admit(call).await?;
    let header = call.header("authorization").unwrap_or_default();
    let given = header.strip_prefix("Bearer ").unwrap_or_default();
    // Hashing first hides the token's length too.
    bool::from(Sha256::digest(given).as_slice().ct_eq(&Sha256::digest(expected)))
        .then_some(())
        .ok_or(Error::Unauthorized)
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
