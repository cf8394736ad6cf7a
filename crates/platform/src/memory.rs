//! What an isolate keeps from D1: plain data, bounded, and refreshed once a minute. An older copy is used only while D1
//! is down.
//!
//! Requests never wait on one another's loads, as the runtime cancels a request that awaits another's I/O.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc, thread::LocalKey};

use rules::Timestamp;

use super::{App, Call, log, timeout};
use crate::{Failure, Result};

const FRESH_MILLIS: i64 = 60_000;
/// How long a busy isolate may go on answering while its reload is under way.
const BEHIND_MILLIS: i64 = 30_000;
const CAPACITY: usize = 256;

/// What to do with an entry that is over a minute old.
#[derive(Clone, Copy, PartialEq)]
pub enum Refresh {
    /// As `First`, but if it is only just too old, answer with it and reload afterwards.
    Behind,
    /// Reload, and answer with it only if that fails.
    First,
    /// As `First`, but never answer with an entry that was loaded by this time, whatever its age.
    Since(Timestamp),
}

/// An absent row is kept too, as `None`.
struct Entry<V> {
    value: Option<Rc<V>>,
    loaded_at: Timestamp,
    /// This isolate has written to D1 since.
    is_doubted: bool,
    is_reloading: bool,
    failed_at: Option<Timestamp>,
}

enum Turn<V> {
    Answer(Option<Rc<V>>),
    AnswerThenLoad(Rc<V>),
    /// With what to answer if that fails.
    Load(Option<Rc<V>>),
}

pub struct MemoryCache<K, V>(RefCell<BTreeMap<K, Entry<V>>>);

impl<K: Ord + Copy + 'static, V: 'static> Default for MemoryCache<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Ord + Copy + 'static, V: 'static> MemoryCache<K, V> {
    pub const fn new() -> Self {
        Self(RefCell::new(BTreeMap::new()))
    }

    /// Has every entry reloaded before it is next used.
    pub fn doubt(&self) {
        self.0.borrow_mut().values_mut().for_each(|entry| (entry.is_doubted, entry.failed_at) = (true, None));
    }

    pub fn holds(&self, key: K) -> bool {
        self.0.borrow().contains_key(&key)
    }

    pub async fn get(
        cache: &'static LocalKey<Self>,
        call: &Call,
        key: K,
        refresh: Refresh,
        load: impl AsyncFnOnce(&App) -> Result<Option<V>, Failure> + 'static,
    ) -> Result<Option<Rc<V>>, Failure> {
        let (kept, is_behind) = match cache.with(|cache| cache.turn(key, call.app.now, refresh)) {
            Turn::Answer(value) => return Ok(value),
            Turn::AnswerThenLoad(value) => (Some(value), true),
            Turn::Load(fallback) => (fallback, false),
        };
        let (app, now) = (call.app.clone(), call.app.now);
        // Boxed, so that the future of a warm request stays small.
        let reload = Box::pin(async move {
            let value = load(&app).await?.map(Rc::new);
            cache.with(|cache| cache.put(key, value.clone(), now));
            Ok(value)
        });
        let Some(kept) = kept else { return reload.await };
        let note = move |failure: &Failure| {
            log::error("refresh_failed", &failure.0);
            cache.with(|cache| cache.0.borrow_mut().get_mut(&key).map(|entry| entry.failed_at = Some(now)));
        };
        if is_behind {
            call.defer(async move { drop(reload.await.inspect_err(note)) });
            return Ok(Some(kept));
        }
        Ok(Box::pin(timeout::within(timeout::D1_MILLIS, reload)).await.inspect_err(note).unwrap_or(Some(kept)))
    }

    fn turn(&self, key: K, now: Timestamp, refresh: Refresh) -> Turn<V> {
        let mut entries = self.0.borrow_mut();
        let is_usable = |entry: &&mut Entry<V>| !matches!(refresh, Refresh::Since(time) if entry.loaded_at <= time);
        let Some(entry) = entries.get_mut(&key).filter(is_usable) else { return Turn::Load(None) };
        let since = |time: Timestamp| (now.millis() - time.millis()).abs();
        let age = if entry.is_doubted { i64::MAX } else { since(entry.loaded_at) };
        let may_lag = refresh == Refresh::Behind && age < FRESH_MILLIS + BEHIND_MILLIS;
        match entry.value.clone() {
            value if age < FRESH_MILLIS => Turn::Answer(value),
            // While D1 is down, it is asked once a minute.
            Some(value) if entry.failed_at.is_some_and(|failed| since(failed) < FRESH_MILLIS) => {
                Turn::Answer(Some(value))
            }
            Some(value) if may_lag && entry.is_reloading => Turn::Answer(Some(value)),
            Some(value) if may_lag => {
                entry.is_reloading = true;
                Turn::AnswerThenLoad(value)
            }
            value => Turn::Load(value),
        }
    }

    /// When full, the lowest key goes, so that old puzzles cannot push out today's.
    fn put(&self, key: K, value: Option<Rc<V>>, loaded_at: Timestamp) {
        let mut entries = self.0.borrow_mut();
        if entries.len() >= CAPACITY && !entries.contains_key(&key) {
            entries.pop_first();
        }
        entries.insert(key, Entry { value, loaded_at, is_doubted: false, is_reloading: false, failed_at: None });
    }
}

#[test]
fn the_cache_is_bounded_and_lags_for_half_a_minute_at_most() {
    let at = Timestamp::from_millis;
    let cache = MemoryCache::new();
    (0..1000).rev().for_each(|key| cache.put(key, Some(Rc::new(())), at(0)));
    assert_eq!(cache.0.borrow().len(), CAPACITY);
    let turn = |now, refresh| match cache.turn(999, at(now), refresh) {
        Turn::Answer(_) => "answer",
        Turn::AnswerThenLoad(_) => "answer, then load",
        Turn::Load(Some(_)) => "load, or answer",
        Turn::Load(None) => "load",
    };
    let turns = [59_999, 60_000, 89_999, 90_000].map(|now| turn(now, Refresh::Behind));
    assert_eq!(turns, ["answer", "answer, then load", "answer", "load, or answer"]);
    assert_eq!([turn(60_000, Refresh::First), turn(1, Refresh::Since(at(0)))], ["load, or answer", "load"]);
    cache.doubt();
    assert_eq!(turn(1, Refresh::Behind), "load, or answer");
}
