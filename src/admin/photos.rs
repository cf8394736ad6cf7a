//! Photos in and out, several a call so that a large bank fits the rate limit.

use futures_util::future::try_join_all;
use protocol::{Attachment, MAX_PHOTOS_PER_CALL, MAX_SOURCE_CHARS, Photo, frames};
use worker::Response;

use super::bad_request;
use crate::{
    bank,
    error::{Error, Result},
    media,
    platform::{App, db::sql, reply},
    token::is_id,
};

pub fn check_photo(source: Option<&str>, photo: Option<&Photo>) -> Result<()> {
    let is_source = |source: &str| {
        source.chars().count() <= MAX_SOURCE_CHARS
            && ["http://", "https://", "sha256:"].iter().any(|scheme| source.starts_with(scheme))
    };
    if !source.is_none_or(is_source) {
        return Err(bad_request("A photo's source is an http or https address, or sha256:<hex>."));
    }
    if !photo.is_none_or(|photo| is_id(&photo.version)) {
        return Err(bad_request("A photo's version is what its upload returned."));
    }
    Ok(())
}

fn check_count<T>(items: &[T]) -> Result<&[T]> {
    (items.len() <= MAX_PHOTOS_PER_CALL).then_some(items).ok_or(Error::TooLarge)
}

pub async fn upload(app: &App, body: &[u8]) -> Result<Vec<Photo>> {
    let photos = frames::split(body).ok_or_else(|| bad_request("The photos were cut short."))?;
    let stored = try_join_all(check_count(&photos)?.iter().map(|bytes| media::store(app, bytes, false))).await?;
    let spare = "INSERT OR IGNORE INTO spare_photos (version, photo, since) SELECT value ->> 'version', value, ?2 FROM json_each(?1)";
    app.db()?.write([sql(spare, (&stored, app.now))?]).await?;
    Ok(stored)
}

pub async fn download(app: &App, versions: &[String]) -> Result<Response> {
    let bucket = app.photos()?;
    let read =
        async |version: &String| match bucket.get(version).execute().await?.as_ref().and_then(|object| object.body()) {
            Some(body) => body.bytes().await,
            None => Ok(Vec::new()),
        };
    let photos = try_join_all(check_count(versions)?.iter().map(read)).await?;
    Ok(reply::document("application/octet-stream", reply::NO_STORE)?
        .fixed(frames::join(photos.iter().map(Vec::as_slice))))
}

pub async fn attach(app: &App, attachments: &[Attachment]) -> Result<()> {
    for attachment in check_count(attachments)? {
        check_photo(attachment.source.as_deref(), attachment.photo.as_ref())?;
    }
    let attach = sql(include_str!("attach_photos.sql"), (attachments,))?;
    app.db()?.write([sql(include_str!("spare_photos.sql"), (attachments, app.now))?, attach, bank::revise()?]).await?;
    bank::forget();
    Ok(())
}
