//! `c1.<kid>.<claims>.<mac>`: canonical unpadded base64url, with HMAC-SHA-256 over all before the last dot.

use base64_simd::URL_SAFE_NO_PAD as BASE64;
use hmac::{Hmac, Mac};
use sha2::Sha256;

use super::{Key, KeyRing};

const PREFIX: &str = "c1.";
const MAX_TOKEN_BYTES: usize = 2048;
/// Five blocks of SHA-256. A child token begins with the same bytes as its parent, so they are hashed once for both.
const STEM_BYTES: usize = 320;

/// A key, and its MAC after `stem`.
pub struct Envelope<'k> {
    key: &'k Key,
    stem: Option<([u8; STEM_BYTES], Hmac<Sha256>)>,
}

impl<'k> Envelope<'k> {
    pub fn new(key: &'k Key) -> Self {
        Self { key, stem: None }
    }

    /// The claims' JSON. The MAC is checked in constant time before they are even decoded.
    pub fn open(keys: &'k KeyRing, text: &str) -> Option<(Self, String)> {
        if text.len() > MAX_TOKEN_BYTES {
            return None;
        }
        let (signed, tag) = text.rsplit_once('.')?;
        let (id, claims) = signed.strip_prefix(PREFIX)?.split_once('.')?;
        let key = keys.find(id)?;
        let stem = signed.as_bytes().first_chunk().map(|stem| (*stem, key.mac().chain_update(stem)));
        let envelope = Self { key, stem };
        envelope.mac(signed).verify_slice(&BASE64.decode_to_vec(tag).ok()?).ok()?;
        Some((envelope, String::from_utf8(BASE64.decode_to_vec(claims).ok()?).ok()?))
    }

    pub fn seal(&self, json: &[u8]) -> String {
        let mut text = String::with_capacity(json.len() * 2);
        text.extend([PREFIX, self.key.id(), "."]);
        BASE64.encode_append(json, &mut text);
        let tag = self.mac(&text).finalize().into_bytes();
        text.push('.');
        BASE64.encode_append(tag, &mut text);
        text
    }

    fn mac(&self, signed: &str) -> Hmac<Sha256> {
        match (&self.stem, signed.as_bytes().split_first_chunk()) {
            (Some((stem, mac)), Some((start, rest))) if is_same(start, stem) => mac.clone().chain_update(rest),
            _ => self.key.mac().chain_update(signed),
        }
    }
}

/// Sixteen bytes at a time: in wasm, `==` compares them one by one.
fn is_same(a: &[u8; STEM_BYTES], b: &[u8; STEM_BYTES]) -> bool {
    let words = |stem: &[u8; 16]| u128::from_le_bytes(*stem);
    a.as_chunks().0.iter().map(words).eq(b.as_chunks().0.iter().map(words))
}
