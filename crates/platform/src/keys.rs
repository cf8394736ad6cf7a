//! The `SIGNING_KEYS` secret: `kid:key[,kid:key…]`. The first key signs new games, and all verify.

use std::{fmt, str::FromStr};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use hmac::{Hmac, KeyInit};
use sha2::Sha256;

const MIN_KEY_BYTES: usize = 32;
const MAX_ID_BYTES: usize = 32;

/// No variant holds any of the secret, as these are logged.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum KeyError {
    #[error("SIGNING_KEYS is not set")]
    Missing,
    #[error("SIGNING_KEYS must be kid:key[,kid:key…], each kid 1 to {MAX_ID_BYTES} letters, digits, - or _")]
    Malformed,
    #[error("SIGNING_KEYS holds a key that is not {MIN_KEY_BYTES} bytes or more in unpadded base64url")]
    Weak,
    #[error("SIGNING_KEYS holds one key id twice")]
    Repeated,
}

pub struct Key {
    id: String,
    mac: Hmac<Sha256>,
}

impl Key {
    pub fn id(&self) -> &str {
        &self.id
    }

    /// A MAC that has already taken in the key.
    pub fn mac(&self) -> Hmac<Sha256> {
        self.mac.clone()
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Key").field("id", &self.id).finish_non_exhaustive()
    }
}

impl FromStr for Key {
    type Err = KeyError;

    fn from_str(text: &str) -> Result<Self, KeyError> {
        let (id, secret) = text.trim().split_once(':').ok_or(KeyError::Malformed)?;
        if id.len() > MAX_ID_BYTES || !crate::random::is_id(id) {
            return Err(KeyError::Malformed);
        }
        let secret = BASE64.decode(secret).ok().filter(|bytes| bytes.len() >= MIN_KEY_BYTES);
        let mac = secret.and_then(|bytes| Hmac::new_from_slice(&bytes).ok()).ok_or(KeyError::Weak)?;
        Ok(Self { id: id.to_owned(), mac })
    }
}

#[derive(Debug)]
pub struct KeyRing {
    signing: Key,
    older: Vec<Key>,
}

impl KeyRing {
    pub fn signing_key(&self) -> &Key {
        &self.signing
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        std::iter::once(&self.signing).chain(&self.older)
    }

    pub fn find(&self, id: &str) -> Option<&Key> {
        self.keys().find(|key| key.id == id)
    }
}

impl FromStr for KeyRing {
    type Err = KeyError;

    fn from_str(text: &str) -> Result<Self, KeyError> {
        let mut keys = text.split(',').filter(|entry| !entry.trim().is_empty()).map(Key::from_str);
        let mut ring = Self { signing: keys.next().ok_or(KeyError::Missing)??, older: Vec::new() };
        for key in keys {
            let key = key?;
            if ring.find(&key.id).is_some() {
                return Err(KeyError::Repeated);
            }
            ring.older.push(key);
        }
        Ok(ring)
    }
}
