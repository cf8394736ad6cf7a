//! The format, natively. `tests/worker/tokens.test.js` runs the whole checklist against the wasm.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use chance::Rng;
use hmac::Mac;
use platform::keys::KeyError;
use rules::Cents;
use serde_json::Value;

use super::*;

const DAILY: Audience = Audience { game: "price", mode: "daily", rules_version: "classic-v1" };

fn vectors() -> (KeyRing, Vec<String>) {
    let file: Value = serde_json::from_str(include_str!("../../../../tests/vectors/tokens.json")).unwrap();
    let chain = file["chain"].as_array().unwrap().iter().map(|link| link["token"].as_str().unwrap().to_owned());
    (file["signingKeys"].as_str().unwrap().parse().unwrap(), chain.collect())
}

fn verify<'k>(keys: &'k KeyRing, text: &str) -> Result<Token<'k, Cents>> {
    Token::verify(keys, text, DAILY, "2026-10-15T12:00:00.000Z".parse().unwrap(), 0)
}

#[test]
fn the_published_chain_comes_out_byte_for_byte() {
    let (keys, chain) = vectors();
    let mut token = verify(&keys, &chain[0]).unwrap();
    for (guess, expected) in ["4", "7", "6"].into_iter().zip(&chain[1..]) {
        token.push(guess.parse().unwrap());
        assert_eq!(&token.sign().unwrap(), expected);
    }
}

#[test]
fn the_mac_matches_rfc_4231_case_6() {
    let key: Key = format!("rfc:{}", BASE64.encode([0xaa; 131])).parse().unwrap();
    let tag = key.mac().chain_update("Test Using Larger Than Block-Size Key - Hash Key First").finalize().into_bytes();
    assert_eq!(hex::encode(tag), "60e431591ee0b67f0d8a26aacbf5b77f8e0bc6213728c5140546040f0ee37f54");
}

#[test]
fn err_on_any_edit_of_a_real_token() {
    let (keys, chain) = vectors();
    let mut rng = Rng::new(1);
    for _ in 0..3000 {
        let mut bytes = rng.pick(&chain).unwrap().clone().into_bytes();
        let at = rng.below(bytes.len() as u32) as usize;
        match rng.below(3) {
            0 => bytes[at] ^= 1 << rng.below(8),
            1 => bytes.insert(at, rng.below(256) as u8),
            _ => bytes.truncate(at),
        }
        assert_eq!(verify(&keys, &String::from_utf8_lossy(&bytes)).err(), Some(Error::InvalidToken));
    }
}

#[test]
fn err_on_weak_or_malformed_keys() {
    let key = |bytes: usize| BASE64.encode(vec![7; bytes]);
    let error = |text: String| text.parse::<KeyRing>().err();
    assert_eq!(error(" ".into()), Some(KeyError::Missing));
    assert_eq!(error(format!("a:{}", key(31))), Some(KeyError::Weak));
    assert_eq!(error(format!("a:{},b:", key(32))), Some(KeyError::Weak));
    assert_eq!(error(format!("a.b:{}", key(32))), Some(KeyError::Malformed));
    assert_eq!(error(format!("a:{0},a:{0}", key(32))), Some(KeyError::Repeated));
    assert_eq!(error(format!("a:{}, b:{}\n", key(32), key(33))), None);
}

#[test]
fn debug_hides_the_key() {
    assert_eq!(format!("{:?}", vectors().0), r#"KeyRing { signing: Key { id: "k1", .. }, older: [] }"#);
}
