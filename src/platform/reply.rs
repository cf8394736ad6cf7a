//! Responses. Each says how it may be cached, and errors become HTTP here and nowhere else.

use serde::Serialize;
use serde_json::json;
use wasm_bindgen::{JsCast, JsValue};
use worker::{Response, ResponseBuilder};

use super::{Call, log};
use crate::error::{Error, Result};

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
    let secure = |builder: ResponseBuilder, &(name, value)| builder.with_header(name, value);
    pages::SECURITY_HEADERS.iter().try_fold(headers(content_type, cache_control)?, secure)
}

pub fn error(error: &Error) -> worker::Result<Response> {
    let body = json!({ "error": { "code": error.status_and_code().1, "message": error.to_string() } });
    Ok(refusal(headers(JSON, NO_STORE)?, error)?.fixed(body.to_string().into_bytes()))
}

/// The same refusal, for someone who came to read a page.
pub fn error_page(call: &Call, error: &Error) -> Result<Response> {
    let page = match error {
        Error::NotFound | Error::NoPuzzle => pages::not_found(&call.site())?,
        Error::Unavailable(_) => pages::unavailable(&call.site())?,
        Error::OverAllowance(_) | Error::RateLimited => {
            pages::busy(&call.site(), error.status_and_code().0, &error.to_string())?
        }
        _ => return Ok(self::error(error)?),
    };
    Ok(refusal(document(HTML, NO_STORE)?, error)?.fixed(page.into_bytes()))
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
        Error::Unavailable(cause) => {
            log::error("unavailable", cause);
            builder.with_header("retry-after", "5")
        }
        Error::OverAllowance(cause) => {
            log::error("over_allowance", cause);
            let now = super::clock();
            builder.with_header("retry-after", &((now.next_rollover().millis() - now.millis()) / 1000 + 1).to_string())
        }
        _ => Ok(builder),
    }
}
