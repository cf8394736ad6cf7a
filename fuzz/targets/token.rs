//! Arbitrary text never verifies, and arbitrary claims under a true MAC never panic.
#![no_main]

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use hmac::Mac;
use platform::keys::KeyRing;
use play::token::{Audience, Token};
use rules::{Cents, Timestamp};

const DAILY: Audience = Audience { game: "price", mode: "daily", rules_version: "classic-v1" };

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let keys: KeyRing = format!("k:{}", "A".repeat(43)).parse().unwrap();
    let now: Timestamp = "2026-10-15T12:00:00.000Z".parse().unwrap();
    let verify = |text: &str| Token::<Cents>::verify(&keys, text, DAILY, now, 60);

    let text = String::from_utf8_lossy(bytes);
    assert!(verify(&text).is_err());
    let _ = text.parse::<KeyRing>();

    let signed = format!("c1.k.{}", BASE64.encode(bytes));
    let tag = keys.signing_key().mac().chain_update(&signed).finalize().into_bytes();
    if let Ok(token) = verify(&format!("{signed}.{}", BASE64.encode(tag))) {
        assert_eq!(verify(&token.sign().unwrap()).unwrap().claims(), token.claims());
    }
});
