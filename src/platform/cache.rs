//! The data centre's cache. Keys name everything that a response depends on, so nothing is ever purged.

use worker::{Cache, Response, WorkerVersionMetadata};

use super::{Call, log};
use crate::error::Result;

/// The response kept under `key` for this build, or else what `make` gives, kept as its `Cache-Control` allows.
///
/// An error is never kept, and a cache that fails only costs time.
pub async fn through(call: &Call, key: &str, make: impl Future<Output = Result<Response>>) -> Result<Response> {
    let build = call.app.env.get_binding::<WorkerVersionMetadata>("VERSION")?.id();
    let key = format!("{}/.cache/{build}/{key}", call.url()?.origin());
    if let Some(kept) = Cache::default().get(&key, false).await.unwrap_or_else(note) {
        return Ok(kept);
    }
    let mut response = make.await?;
    let copy = response.cloned()?;
    call.defer(async move { Cache::default().put(key, copy).await.unwrap_or_else(note) });
    Ok(response)
}

fn note<T: Default>(error: worker::Error) -> T {
    log::error("cache_down", &error.to_string());
    T::default()
}
