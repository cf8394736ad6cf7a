//! Random bytes, and the ids that are made of them.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

use crate::Failure;

/// A random id of 32 base64url characters.
pub fn random_id() -> Result<String, Failure> {
    Ok(BASE64.encode(random_bytes::<24>()?))
}

pub fn random_bytes<const N: usize>() -> Result<[u8; N], Failure> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| Failure(format!("no randomness: {error}")))?;
    Ok(bytes)
}

/// Whether `text` is one or more base64url characters.
pub fn is_id(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
}
