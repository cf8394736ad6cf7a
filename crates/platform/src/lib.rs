//! The edge of the Worker: what Cloudflare and the operator provide, in the shapes that the rest needs.

pub mod cache;
mod call;
pub mod db;
mod error;
pub mod keys;
pub mod limiter;
pub mod log;
pub mod memory;
pub mod random;
pub mod reply;
mod secrets;
mod site;
pub mod stream;
pub mod timeout;
mod watchdog;
pub mod words;

use std::rc::Rc;

pub use call::Call;
pub use error::{Error, Failure, Result};
use rules::{LiveDays, Timestamp};
pub use secrets::Secrets;
pub use site::{OwnPage, Site, site};
pub use words::{Line, line};
use worker::{Env, js_sys};

/// The bindings, the secrets and the time, for one request or one job.
#[derive(Clone)]
pub struct App {
    pub env: Env,
    pub secrets: Rc<Secrets>,
    /// Read once, so that one request never sees two days.
    pub now: Timestamp,
    pub days: LiveDays,
}

impl App {
    pub fn new(env: Env) -> Self {
        let now = clock();
        Self { secrets: Secrets::of(&env), env, now, days: site().calendar.live_days(now) }
    }

    pub fn db(&self) -> Result<db::Db, Failure> {
        Ok(db::Db::new(self.env.d1("DB")?))
    }

    pub fn photos(&self) -> Result<worker::Bucket, Failure> {
        Ok(self.env.bucket("PHOTOS")?)
    }
}

pub fn clock() -> Timestamp {
    Timestamp::from_millis(js_sys::Date::now() as i64)
}
