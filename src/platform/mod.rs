//! The edge of the Worker: what Cloudflare provides, in the shapes that the rest needs.

pub mod cache;
mod call;
pub mod db;
pub mod limiter;
pub mod log;
pub mod patience;
pub mod reply;
mod settings;
pub mod shelf;
pub mod stream;
mod watchdog;

use std::rc::Rc;

pub use call::Call;
use rules::Timestamp;
pub use settings::Settings;
use wasm_bindgen::{JsCast, JsValue};
use worker::{Env, js_sys};

use crate::error::{Error, Result};

/// The bindings, the settings and the time, for one request or one job.
#[derive(Clone)]
pub struct App {
    pub env: Env,
    pub settings: Rc<Settings>,
    /// Read once, so that one request never sees two days.
    pub now: Timestamp,
}

impl App {
    pub fn new(env: Env) -> Self {
        Self { settings: Settings::of(&env), env, now: clock() }
    }

    pub fn db(&self) -> Result<db::Db> {
        Ok(db::Db::new(self.env.d1("DB")?))
    }

    pub fn photos(&self) -> Result<worker::Bucket> {
        Ok(self.env.bucket("PHOTOS")?)
    }
}

pub fn clock() -> Timestamp {
    Timestamp::from_millis(js_sys::Date::now() as i64)
}

impl From<worker::Error> for Error {
    fn from(error: worker::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<JsValue> for Error {
    fn from(thrown: JsValue) -> Self {
        let message = thrown.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
        match message.unwrap_or_else(|| String::from("the runtime refused a call")) {
            message if message.contains("free tier daily") => Self::OverAllowance(message),
            message => Self::Unavailable(message),
        }
    }
}

impl From<pages::RenderError> for Error {
    fn from(error: pages::RenderError) -> Self {
        Self::Unavailable(format!("a page did not render: {error}"))
    }
}
