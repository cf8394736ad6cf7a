//! Photos: into the private bucket under random versions, and out of it once their day has begun.

use std::rc::Rc;

use platform::{
    App, Call, Error, Failure, Result, cache, limiter::Bucket, memory::Refresh, random::random_id, reply, site,
};
use protocol::Photo;
use rules::Day;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use worker::{HttpMetadata, Response, js_sys};

use crate::bank::{self, BankState, PricePuzzle};

const FOR_EVER: &str = "public, max-age=31536000, immutable";

/// The puzzle is checked before the cache, so a withdrawn photo is gone even though its copy is not.
pub async fn photo(call: &Call, id: &str, version: &str) -> Result<Response> {
    let date = BankState::kept(call).await?.day_at(id)?;
    if date <= call.app.days.today && !bank::is_kept(date) {
        Bucket::Reads.admit(call).await?;
    }
    if !puzzle_of(call, date, Refresh::First).await?.is_some_and(|puzzle| puzzle.detail.has_photo(version)) {
        return Err(Error::NotFound);
    }
    let etag = format!("\"{version}\"");
    if call.header("if-none-match").is_some_and(|known| known.contains(&etag) || known == "*") {
        let unchanged = Response::builder().with_status(304).with_header("cache-control", FOR_EVER)?;
        return Ok(unchanged.with_header("etag", &etag)?.empty());
    }
    stored(call, version).await
}

/// Today's photo, which a page can ask for before it knows the puzzle. The page shows it only if `Server-Timing`, the
/// one header of an image that a script can read, has the puzzle's version. So a browser may keep it all day.
pub async fn today(call: &Call) -> Result<Response> {
    let now = call.app.now;
    let until_midnight =
        format!("private, max-age={}", (site().calendar.next_rollover(now).millis() - now.millis()) / 1000);
    let puzzle = puzzle_of(call, call.app.days.today, Refresh::Behind).await?;
    let Some(version) = puzzle.and_then(|puzzle| puzzle.detail.photo_version.clone()) else {
        return Ok(Response::builder().with_status(204).with_header("cache-control", &until_midnight)?.empty());
    };
    let response = stored(call, &version).await?;
    response.headers().set("cache-control", &until_midnight)?;
    response.headers().set("server-timing", &format!("photo;desc={version}"))?;
    Ok(response)
}

/// Any photo, for an editor. No cache but that browser's own may keep it.
pub async fn private(call: &Call, version: &str) -> Result<Response> {
    let cache::Content { content_type, body } = from_bucket(&call.app, version).await?;
    let response = reply::document(&content_type, "private, max-age=86400")?;
    Ok(response.with_header("cross-origin-resource-policy", "same-origin")?.with_header("vary", "cookie")?.body(body))
}

async fn puzzle_of(call: &Call, date: Day, refresh: Refresh) -> Result<Option<Rc<PricePuzzle>>> {
    match bank::puzzle(call, date, refresh).await {
        Err(Error::NoPuzzle) => Ok(None),
        puzzle => puzzle.map(Some),
    }
}

async fn from_bucket(app: &App, version: &str) -> Result<cache::Content> {
    let object = app.photos()?.get(version).execute().await?.ok_or(Error::NotFound)?;
    let content_type = object.http_metadata().content_type.unwrap_or_default();
    Ok(cache::Content { content_type, body: object.body().ok_or(Error::NotFound)?.response_body()? })
}

async fn stored(call: &Call, version: &str) -> Result<Response> {
    let response =
        cache::through(call, &format!("photos/{version}"), FOR_EVER, from_bucket(&call.app, version)).await?;
    response.headers().set("etag", &format!("\"{version}\""))?;
    Ok(response)
}

/// `raw` says that nothing has turned or resized the photo.
pub async fn store(app: &App, clean: photo::Clean, raw: bool) -> Result<Photo, Failure> {
    let digest = sha256(&clean.bytes).await?;
    let version = random_id()?;
    let metadata = HttpMetadata { content_type: Some(clean.content_type.into()), ..HttpMetadata::default() };
    app.photos()?.put(&version, clean.bytes).http_metadata(metadata).execute().await?;
    Ok(Photo { version, width: clean.width, height: clean.height, digest, raw })
}

/// The runtime's own hash: in wasm, a large photo would take most of a request's CPU allowance.
async fn sha256(bytes: &[u8]) -> Result<String, Failure> {
    let crypto = js_sys::global().unchecked_into::<web_sys::WorkerGlobalScope>().crypto()?;
    let digest = JsFuture::from(crypto.subtle().digest_with_str_and_u8_array("SHA-256", bytes)?).await?;
    Ok(hex::encode(js_sys::Uint8Array::new(&digest).to_vec()))
}
