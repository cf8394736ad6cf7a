//! Responses. Each says how it may be cached, and errors become HTTP here and nowhere else.

use rules::Calendar;
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::{JsCast, JsValue};
use worker::{Response, ResponseBuilder};

use crate::{Error, Result, log, site};

pub const NO_STORE: &str = "no-store";
pub const HTML: &str = "text/html; charset=utf-8";
const JSON: &str = "application/json";

pub fn json(value: &impl Serialize) -> Result<Response> {
    json_text(serde_json::to_vec(value)?)
}

pub fn json_text(text: Vec<u8>) -> Result<Response> {
    Ok(headers(JSON, NO_STORE)?.fixed(text))
}

/// The same response as [`json_text`] in one call to the runtime, which copies the bytes straight from wasm memory.
pub fn json_text_directly(mut text: Vec<u8>) -> Result<web_sys::Response, JsValue> {
    thread_local! {
        /// Copying headers from another response is the runtime's fastest way to set them.
        static MODEL: Option<web_sys::Response> = headers(JSON, NO_STORE).ok().map(|model| model.empty().into());
    }
    MODEL.with(|model| {
        let model = model.as_ref().ok_or(JsValue::NULL)?;
        web_sys::Response::new_with_opt_u8_array_and_init(Some(&mut text), model.unchecked_ref())
    })
}

/// The start of any response that a browser may show as a page or a picture.
pub fn document(content_type: &str, cache_control: &str) -> worker::Result<ResponseBuilder> {
    let secure = |builder: ResponseBuilder, (name, value): (_, String)| builder.with_header(name, &value);
    site().security_headers().into_iter().try_fold(headers(content_type, cache_control)?, secure)
}

pub fn error(error: &Error) -> worker::Result<Response> {
    let body = json!({ "error": { "code": error.status_and_code().1, "message": error.message() } });
    Ok(refusal(headers(JSON, NO_STORE)?, error)?.fixed(body.to_string().into_bytes()))
}

/// The same refusal, for someone who came to read a page.
pub fn error_page(error: &Error, html: String) -> worker::Result<Response> {
    Ok(refusal(document(HTML, NO_STORE)?, error)?.fixed(html.into_bytes()))
}

/// A page that names this build's scripts, so that no cache may keep it past a deploy.
pub fn page(status: u16, html: String) -> Result<Response> {
    Ok(document(HTML, "no-cache")?.with_status(status).fixed(html.into_bytes()))
}

fn headers(content_type: &str, cache_control: &str) -> worker::Result<ResponseBuilder> {
    Response::builder().with_header("content-type", content_type)?.with_header("cache-control", cache_control)
}

fn refusal(builder: ResponseBuilder, error: &Error) -> worker::Result<ResponseBuilder> {
    let builder = builder.with_status(error.status_and_code().0);
    match error {
        Error::Unauthorized => builder.with_header("www-authenticate", "Bearer"),
        Error::MethodNotAllowed(allowed) => builder.with_header("allow", allowed),
        Error::RateLimited => builder.with_header("retry-after", "60"),
        Error::Unavailable(failure) if failure.is_over_allowance() => {
            log::error("over_allowance", &failure.0);
            // Cloudflare's allowances go by the UTC day, whatever the site's zone.
            let now = crate::clock();
            let seconds = (Calendar::UTC.next_rollover(now).millis() - now.millis()) / 1000 + 1;
            builder.with_header("retry-after", &seconds.to_string())
        }
        Error::Unavailable(failure) => {
            log::error("unavailable", &failure.0);
            builder.with_header("retry-after", "5")
        }
        _ => Ok(builder),
    }
}
