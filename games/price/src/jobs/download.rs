//! Fetching a file from a host that may be slow, broken or hostile.

use platform::{Failure, stream::read_capped};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, RequestRedirect, Response, Url, WorkerGlobalScope};
use worker::js_sys;

/// For the whole download, redirects and body included.
const TIMEOUT_MILLIS: u32 = 8_000;
const MAX_REDIRECTS: usize = 3;

/// `None` when the file is larger than `max_bytes`.
pub async fn download(source: &str, max_bytes: usize) -> Result<Option<Vec<u8>>, Failure> {
    let options = RequestInit::new();
    options.set_redirect(RequestRedirect::Manual);
    options.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MILLIS)));
    // Many image hosts refuse a request that does not say who sends it.
    options
        .set_headers(&js_sys::JSON::parse(r#"{"user-agent":"Rollover","accept":"image/jpeg,image/png,image/webp"}"#)?);
    let global = js_sys::global().unchecked_into::<WorkerGlobalScope>();

    let mut url = Url::new(source)?;
    for _ in 0..=MAX_REDIRECTS {
        if !matches!(&*url.protocol(), "http:" | "https:") {
            return Err(Failure::new("the link leads outside the web"));
        }
        let response: Response = JsFuture::from(global.fetch_with_str_and_init(&url.href(), &options)).await?.into();
        match (response.status(), response.headers().get("location")?) {
            (200, _) => return read_capped(response.body(), max_bytes).await,
            (300..400, Some(location)) => url = Url::new_with_base(&location, &url.href())?,
            (status, _) => return Err(Failure::new(format!("the host answered {status}"))),
        }
        if let Some(unread) = response.body() {
            JsFuture::from(unread.cancel()).await?;
        }
    }
    Err(Failure::new("the link redirects too often"))
}
