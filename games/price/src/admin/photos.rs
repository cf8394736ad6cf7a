//! Photos in and out, several a call so that a large bank fits the rate limit.

use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use platform::{
    App, Call, Error, Failure, Result,
    db::{Statement, sql},
    log,
    random::{is_id, random_id},
    reply,
    stream::Pipe,
};
use protocol::{Action, Attachment, Extras, MAX_PHOTOS_PER_CALL, MAX_SOURCE_CHARS, Photo, Picture, frames};
use worker::{Object, ObjectBody, Response, ResponseBody};

use super::{bad_request, history::Author};
use crate::{bank, media};

/// A Worker may have six connections open at a time.
const OPEN_OBJECTS: usize = 5;

pub fn check_extras(extras: &Extras) -> Result<()> {
    extras.check().map_err(bad_request)?;
    extras.photos.iter().try_for_each(|picture| check_photo(picture.source.as_deref(), picture.photo.as_ref()))
}

pub fn check_attachment(attachment: &Attachment) -> Result<()> {
    attachment.extras.iter().try_for_each(check_extras)?;
    check_photo(attachment.source.as_deref(), attachment.photo.as_ref())
}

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
    let clean = check_count(&photos)?.iter().map(|bytes| photo::clean(bytes).map_err(bad_request));
    let stored =
        try_join_all(clean.collect::<Result<Vec<_>>>()?.into_iter().map(|clean| media::store(app, clean, false)))
            .await?;
    let spare = "INSERT OR IGNORE INTO spare_photos (version, photo, since) SELECT value ->> 'version', value, ?2 FROM json_each(?1)";
    app.db()?.write([sql(spare, (&stored, app.now))?]).await?;
    Ok(stored)
}

/// The photos pass from R2 to the client without entering wasm. A missing one is empty.
pub async fn download(call: &Call, versions: Vec<String>) -> Result<Response> {
    check_count(&versions)?;
    let bucket = call.app.photos()?;
    let open = move |version: String| {
        let bucket = bucket.clone();
        async move { bucket.get(version).execute().await }
    };
    let mut objects = Box::pin(stream::iter(versions).map(open).buffered(OPEN_OBJECTS));
    // While nothing has been sent, an outage can still be answered as one.
    let first = objects.try_next().await?;
    let pipe = Pipe::new();
    let response = reply::document("application/octet-stream", reply::NO_STORE)?.stream(pipe.readable());
    call.defer(async move {
        let sent =
            stream::iter(first.map(Ok)).chain(objects).err_into().try_for_each(|object| send(&pipe, object)).await;
        if let Err(failure) = pipe.end(sent.is_ok()).await.and(sent) {
            log::error("download_failed", &failure.0);
        }
    });
    Ok(response)
}

async fn send(pipe: &Pipe, object: Option<Object>) -> Result<(), Failure> {
    pipe.write(&frames::head(object.as_ref().map_or(0, |object| object.size() as usize))).await?;
    match object.as_ref().and_then(Object::body).map(ObjectBody::response_body).transpose()? {
        Some(ResponseBody::Stream(body)) => pipe.pass(body).await,
        _ => Ok(()),
    }
}

pub fn attaching(app: &App, attachments: &[Attachment]) -> Result<Vec<Statement>> {
    check_count(attachments)?.iter().try_for_each(check_attachment)?;
    let mut batch = vec![
        sql(include_str!("spare_photos.sql"), (attachments, app.now))?,
        sql(include_str!("attach_photos.sql"), (attachments,))?,
    ];
    for Attachment { date, source, photo, place, .. } in attachments.iter().filter(|one| one.place > 0).cloned() {
        batch.push(bank::set_further_photo(date, place, Picture { source, photo })?);
    }
    Ok(batch)
}

pub async fn attach(author: Author<'_>, attachments: &[Attachment]) -> Result<()> {
    let dates: Vec<_> = attachments.iter().map(|attachment| attachment.date).collect();
    let mut batch = attaching(author.app, attachments)?;
    batch.extend([author.record(&random_id()?, Action::Photo, &dates)?, bank::revise()?]);
    author.app.db()?.write_all(&batch).await?;
    bank::doubt();
    Ok(())
}
