//! Not keeping a player waiting for what the answer can do without.

use std::{pin::pin, time::Duration};

use futures_util::future::{Either, select};
use worker::Delay;

use crate::Failure;

type Result<T, E = Failure> = std::result::Result<T, E>;

/// Longer than this, and D1 counts as down.
pub const D1_MILLIS: u64 = 2000;

/// What `work` gives, unless it takes longer than `millis`. A call that it has already made is not taken back.
pub async fn within<T>(millis: u64, work: impl Future<Output = Result<T>>) -> Result<T> {
    match select(pin!(work), pin!(Delay::from(Duration::from_millis(millis)))).await {
        Either::Left((outcome, _)) => outcome,
        Either::Right(_) => Err(Failure(format!("no answer came within {millis} ms"))),
    }
}
