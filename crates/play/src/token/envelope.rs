//! `c1.<kid>.<claims>.<mac>`: canonical unpadded base64url, with HMAC-SHA-256 over all before the last dot.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use hmac::Mac;

use super::{Key, KeyRing};

const PREFIX: &str = "c1.";
const MAX_TOKEN_BYTES: usize = 2048;

/// The key that signed `text`, and its claims' JSON. The MAC is checked in constant time before they are even decoded.
pub fn open<'k>(keys: &'k KeyRing, text: &str) -> Option<(&'k Key, String)> {
    if text.len() > MAX_TOKEN_BYTES {
        return None;
    }
    let (signed, tag) = text.rsplit_once('.')?;
    let (id, claims) = signed.strip_prefix(PREFIX)?.split_once('.')?;
    let key = keys.find(id)?;
    key.mac().chain_update(signed).verify_slice(&BASE64.decode(tag).ok()?).ok()?;
    Some((key, String::from_utf8(BASE64.decode(claims).ok()?).ok()?))
}

pub fn seal(key: &Key, json: &[u8]) -> String {
    let mut text = String::with_capacity(json.len() * 2);
    text.extend([PREFIX, key.id(), "."]);
    BASE64.encode_string(json, &mut text);
    let tag = key.mac().chain_update(&text).finalize().into_bytes();
    text.push('.');
    BASE64.encode_string(tag, &mut text);
    text
}
