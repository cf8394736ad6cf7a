//! The data centre's cache. Keys name everything that a response depends on, so nothing is ever purged.

use worker::{Cache, Response, ResponseBody, WorkerVersionMetadata};

use super::{Call, limiter::Bucket, log, reply};
use crate::Result;

pub struct Content {
    pub content_type: String,
    pub body: ResponseBody,
}

impl Content {
    pub fn new(content_type: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { content_type: content_type.into(), body: ResponseBody::Body(bytes.into()) }
    }
}

/// What is kept under `key` for this build, or else what `make` gives, kept as `cache_control` allows.
///
/// Only making it counts against the rate limit. An error is never kept, and a cache that fails only costs time.
pub async fn through(
    call: &Call,
    key: &str,
    cache_control: &str,
    make: impl Future<Output = Result<Content>>,
) -> Result<Response> {
    let build = call.app.env.get_binding::<WorkerVersionMetadata>("VERSION")?.id();
    let key = format!("{}/.cache/{build}/{key}", call.url()?.origin());
    if let Some(kept) = Cache::default().get(&key, false).await.unwrap_or_else(note) {
        // Its own headers are not passed on: on a custom domain, a hit's lifetime is raised to four hours by default.
        let content_type = kept.headers().get("content-type")?.unwrap_or_default();
        return Ok(reply::document(&content_type, cache_control)?.body(kept.into_parts().1));
    }
    Bucket::Reads.admit(call).await?;
    let Content { content_type, body } = make.await?;
    let mut response = reply::document(&content_type, cache_control)?.body(body);
    let copy = response.cloned()?;
    call.defer(async move { Cache::default().put(key, copy).await.unwrap_or_else(note) });
    Ok(response)
}

fn note<T: Default>(error: worker::Error) -> T {
    log::error("cache_down", &error.to_string());
    T::default()
}
