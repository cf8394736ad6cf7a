//! One HTTP request.
//!
//! It stays a `web_sys::Request`: `worker::Request` would copy every part in and bring a URL parser with it.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;
use worker::{Context, Env};

use super::{App, limiter::Bucket, stream::read_capped};
use crate::{Error, Result, site};

#[wasm_bindgen(js_name = maxPlayerBytes)]
pub fn max_player_bytes() -> usize {
    8 << 10
}

pub struct Call {
    pub app: App,
    request: web_sys::Request,
    context: Context,
}

impl Call {
    pub fn new(request: web_sys::Request, env: Env, context: Context) -> Self {
        Self { app: App::new(env), request, context }
    }

    pub fn url(&self) -> Result<web_sys::Url> {
        Ok(web_sys::Url::new(&self.request.url())?)
    }

    pub fn query(&self, name: &str) -> Result<Option<String>> {
        Ok(self.url()?.search_params().get(name))
    }

    pub fn header(&self, name: &str) -> Option<String> {
        self.request.headers().get(name).ok().flatten()
    }

    /// The site's `url`, or the origin of this request while that is unset.
    pub fn origin(&self) -> String {
        match &site().settings.url {
            url if url.is_empty() => self.url().map(|url| url.origin()).unwrap_or_default(),
            url => url.clone(),
        }
    }

    /// Runs `work` without making the response wait for it.
    pub fn defer(&self, work: impl Future<Output = ()> + 'static) {
        self.context.wait_until(work);
    }

    /// Refuses any method but GET and HEAD.
    pub fn get(&self) -> Result<&Self> {
        matches!(&*self.request.method(), "GET" | "HEAD").then_some(self).ok_or(Error::MethodNotAllowed("GET, HEAD"))
    }

    /// The body of a request that must use `method`.
    pub async fn body(&self, method: &'static str, max_bytes: usize) -> Result<Vec<u8>> {
        if self.request.method() != method {
            return Err(Error::MethodNotAllowed(method));
        }
        read_capped(self.request.body(), max_bytes).await?.ok_or(Error::TooLarge)
    }

    /// The JSON body of an admin call. A refusal says what is wrong with it.
    pub async fn json<T: DeserializeOwned>(&self, method: &'static str) -> Result<T> {
        let body = self.body(method, protocol::MAX_JSON_BYTES).await?;
        let text = str::from_utf8(&body).map_err(|error| Error::BadRequest(error.to_string()))?;
        serde_json::from_str(text).map_err(|error| Error::BadRequest(error.to_string()))
    }

    /// The body of a player's POST, once the limiter has let it in.
    pub async fn player_post(&self, bucket: Bucket) -> Result<Vec<u8>> {
        bucket.admit(self).await?;
        self.body("POST", max_player_bytes()).await
    }
}
