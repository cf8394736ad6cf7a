//! The secrets file, and the ring of signing keys in it.
//!
//! A key's id is `k` and the second at which it was made. That is also when the key after it in the ring stopped
//! signing new games, so the ring alone says which keys may go.

use std::{fs, io, path::Path};

use anyhow::{Context, Result, anyhow};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use rules::Timestamp;

use crate::project::write_private;

pub const SIGNING_KEYS: &str = "SIGNING_KEYS";
pub const ADMIN_TOKEN: &str = "ADMIN_TOKEN";
/// A token lives 24 h 10 min at most and can report its result for an hour more. The rest is for a new key to spread.
pub const RETIREMENT_HOURS: i32 = 26;

/// A dotenv file. Its other lines are kept as they are.
pub struct Secrets(String);

impl Secrets {
    /// A missing file holds nothing.
    pub fn read(path: &Path) -> Result<Self> {
        match fs::read_to_string(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self(String::new())),
            text => text.map(Self).with_context(|| format!("Cannot read {}", path.display())),
        }
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        write_private(path, self.0.as_bytes())
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let pairs = dotenvy::from_read_iter(self.0.trim_start_matches('\u{feff}').as_bytes()).flatten();
        pairs.filter(|(key, _)| key == name).last().map(|(_, value)| value).filter(|value| !value.is_empty())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        let others = self.0.lines().filter(|line| line.split('=').next().map(str::trim) != Some(name));
        self.0 = others.chain([format!("{name}={value}").as_str(), ""]).collect::<Vec<_>>().join("\n");
    }

    pub fn ring(&self) -> Ring {
        Ring(self.get(SIGNING_KEYS).iter().flat_map(|keys| keys.split(',')).map(|key| key.trim().to_owned()).collect())
    }
}

/// `id:key` entries, the signing one first.
#[derive(Default)]
pub struct Ring(Vec<String>);

impl Ring {
    pub fn ids(&self) -> Vec<&str> {
        self.0.iter().filter_map(|entry| entry.split(':').next()).collect()
    }

    /// This ring behind a new signing key, less the keys that nothing usable was signed with.
    pub fn rotated(&self, now: Timestamp) -> Result<Self> {
        let made = |id: &&str| id.strip_prefix('k')?.parse::<i64>().ok().filter(|second| *second >= 1_000_000_000);
        let ids = self.ids();
        let retired = now.plus_minutes(-RETIREMENT_HOURS * 60).millis() / 1000;
        let oldest_needed = ids.iter().position(|id| made(id).is_some_and(|second| second <= retired));
        let kept = self.0.iter().take(oldest_needed.map_or(usize::MAX, |index| index + 1)).cloned();
        let second = ids.iter().filter_map(made).fold(now.millis() / 1000, |new, old| new.max(old.saturating_add(1)));
        Ok(Self([format!("k{second}:{}", random::<32>()?)].into_iter().chain(kept).collect()))
    }

    pub fn secret(&self) -> String {
        self.0.join(",")
    }
}

/// `N` random bytes in base64url.
pub fn random<const N: usize>() -> Result<String> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("The system gave no random bytes: {error}"))?;
    Ok(URL_SAFE_NO_PAD.encode(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hour(hours: i32) -> Timestamp {
        Timestamp::from_millis(1_800_000_000_000).plus_minutes(hours * 60)
    }

    #[test]
    fn a_key_goes_only_once_its_successor_has_signed_for_26_hours() {
        let ring = Ring::default().rotated(hour(-9000)).unwrap().rotated(hour(0)).unwrap();
        assert_eq!(ring.ids(), ["k1800000000", "k1767600000"]);
        assert_eq!(ring.rotated(hour(26).plus_millis(-1)).unwrap().0[1..], ring.0);
        assert_eq!(ring.rotated(hour(26)).unwrap().0[1..], ring.0[..1]);
    }

    #[test]
    fn an_id_that_tells_no_time_retires_nothing() {
        let ring = Ring(vec!["k2:b".into(), "k1:a".into()]).rotated(hour(0)).unwrap();
        assert_eq!(ring.ids(), ["k1800000000", "k2", "k1"]);
        assert_eq!(ring.rotated(hour(30)).unwrap().ids(), ["k1800108000", "k1800000000"]);
    }

    #[test]
    fn two_rotations_in_a_second_give_two_ids() {
        let ring = Ring::default().rotated(hour(0)).unwrap().rotated(hour(0)).unwrap();
        assert_eq!(ring.ids(), ["k1800000001", "k1800000000"]);
    }

    #[test]
    fn setting_one_secret_keeps_the_other_lines() {
        let mut secrets = Secrets("# mine\r\nSIGNING_KEYS = \"a:1, b:2\"\r\nADMIN_TOKEN=old".into());
        secrets.set(ADMIN_TOKEN, "new");
        assert_eq!(secrets.0, "# mine\nSIGNING_KEYS = \"a:1, b:2\"\nADMIN_TOKEN=new\n");
        assert_eq!(secrets.ring().ids(), ["a", "b"]);
    }
}
