//! The people who may use `/admin`, and what they did.

use rules::Timestamp;
use serde::{Deserialize, Serialize};

pub const MAX_EDITOR_CHARS: usize = 60;

/// `POST /api/admin/editors`. The caller makes the link's secret, and the site is told only its SHA-256, in hex.
#[derive(Debug, Serialize, Deserialize)]
pub struct Invitation {
    pub name: String,
    pub digest: String,
}

/// One of `GET /api/admin/editors`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Editor {
    pub name: String,
    /// How many are signed in.
    pub browsers: u32,
    /// When the newest link that has not been used expires.
    pub link_until: Option<Timestamp>,
}

/// A kind of change to the bank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    #[default]
    Import,
    Add,
    Move,
    Replace,
    Correct,
    Withdraw,
    Photo,
}
