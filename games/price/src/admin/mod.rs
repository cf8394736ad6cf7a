//! The bank's admin routes. Every call is safe to repeat.

mod history;
mod import;
mod lists;
mod mend;
mod photos;
mod preview;
pub mod status;

use platform::{
    App, Call, Error, Result,
    db::{Rows, Statement},
    reply,
};
use protocol::{MAX_JSON_BYTES, MAX_UPLOAD_BYTES};

use serde_json::json;
use worker::Response;

use crate::{bank, jobs, media};

pub async fn route(call: &Call, editor: Option<&str>, path: &[&str]) -> Result<Option<Response>> {
    let app = &call.app;
    let author = history::Author { app, editor };
    let after = || call.get()?.query("after");
    let done = |()| reply::json(&json!({}));
    let response = match path {
        ["puzzles"] => reply::json_text(lists::puzzles(app, after()?).await?.into()),
        ["history"] => reply::json_text(history::list(app, after()?).await?.into()),
        ["media", version] => media::private(call.get()?, version).await,
        ["preview", action] => {
            reply::json_text(preview::play(call, action, &call.body("POST", MAX_JSON_BYTES).await?).await?)
        }
        ["photos", "fetch"] => {
            call.body("POST", MAX_JSON_BYTES).await?;
            reply::json(&json!({ "fetched": jobs::fetch_photos(app).await }))
        }
        ["photos", "spare"] => reply::json_text(lists::spare_photos(app, after()?).await?.into()),
        ["photos"] => reply::json(&photos::upload(app, &call.body("POST", MAX_UPLOAD_BYTES).await?).await?),
        ["photos", "download"] => photos::download(call, call.json("POST").await?).await,
        ["photos", "attach"] => done(photos::attach(author, &call.json::<Vec<_>>("POST").await?).await?),
        ["imports", id, chunk] => done(import::stage(app, id, chunk, call.json("PUT").await?).await?),
        ["imports", id] => {
            import::commit(author, id, &call.json("POST").await?).await?;
            reply::json(&json!({ "leftOut": [] }))
        }
        ["puzzles", date, "correct"] => done(mend::correct(author, date, &call.json("POST").await?).await?),
        ["puzzles", date, "withdraw"] => {
            done(mend::withdraw(author, date, &call.body("POST", MAX_JSON_BYTES).await?).await?)
        }
        _ => return Ok(None),
    };
    response.map(Some)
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
    let answers = answers.map_err(|failure| match failure.0.contains(mend::STALE) {
        true => Error::Conflict("The bank changed while this was being planned. Nothing was changed.".into()),
        false => failure.into(),
    });
    answers?.into_iter().take(own).next_back().ok_or(Error::NotFound)
}
