//! What an isolate keeps from D1: plain data, bounded, refreshed once a minute and kept while D1 is down.
//!
//! Requests never wait on one another's loads, as the runtime cancels a request that awaits another's I/O.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc, thread::LocalKey};

use rules::Timestamp;

use super::{App, Call, log};
use crate::error::Result;

const FRESH_MILLIS: i64 = 60_000;
const CAPACITY: usize = 256;

/// What to do with an entry that is over a minute old.
#[derive(Clone, Copy, PartialEq)]
pub enum Refresh {
    /// Answer with it, and reload afterwards.
    Behind,
    /// Reload, and answer with it only if that fails.
    First,
    /// As `First`, and likewise with an entry from before this time, whatever its age.
    Since(Timestamp),
}

/// An absent row is kept too, as `None`.
struct Entry<V> {
    value: Option<Rc<V>>,
    checked_at: Timestamp,
}

pub struct Shelf<K, V>(RefCell<BTreeMap<K, Entry<V>>>);

impl<K: Ord + Copy + 'static, V: 'static> Shelf<K, V> {
    pub const fn new() -> Self {
        Self(RefCell::new(BTreeMap::new()))
    }

    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    pub async fn get(
        shelf: &'static LocalKey<Self>,
        call: &Call,
        key: K,
        refresh: Refresh,
        load: impl AsyncFnOnce(&App) -> Result<Option<V>> + 'static,
    ) -> Result<Option<Rc<V>>> {
        let kept = shelf.with(|shelf| shelf.take_turn(key, call.app.now, refresh));
        if let Some((value, false)) = kept {
            return Ok(value);
        }
        let app = call.app.clone();
        // Boxed, so that the future of a warm request stays small.
        let reload = Box::pin(async move {
            let value = load(&app).await?.map(Rc::new);
            shelf.with(|shelf| shelf.put(key, Entry { value: value.clone(), checked_at: app.now }));
            Ok(value)
        });
        let Some((Some(stale), _)) = kept else { return reload.await };
        let note = |error: &crate::error::Error| log::error("refresh_failed", &error.cause());
        if refresh == Refresh::Behind {
            call.defer(async move { drop(reload.await.inspect_err(note)) });
            return Ok(Some(stale));
        }
        Ok(reload.await.inspect_err(note).unwrap_or(Some(stale)))
    }

    /// The kept value, and whether it is this caller's turn to reload it.
    fn take_turn(&self, key: K, now: Timestamp, refresh: Refresh) -> Option<(Option<Rc<V>>, bool)> {
        let mut entries = self.0.borrow_mut();
        let entry = entries.get_mut(&key)?;
        let due = (now.millis() - entry.checked_at.millis()).abs() >= FRESH_MILLIS
            || matches!(refresh, Refresh::Since(time) if entry.checked_at < time);
        // Until an absence is confirmed, every caller looks for itself.
        if due && entry.value.is_some() {
            entry.checked_at = now;
        }
        Some((entry.value.clone(), due))
    }

    /// When full, the lowest key goes, so that old puzzles cannot push out today's.
    fn put(&self, key: K, entry: Entry<V>) {
        let mut entries = self.0.borrow_mut();
        if entries.len() >= CAPACITY && !entries.contains_key(&key) {
            entries.pop_first();
        }
        entries.insert(key, entry);
    }
}

#[test]
fn the_shelf_is_bounded_and_one_caller_a_minute_reloads() {
    let at = Timestamp::from_millis;
    let shelf = Shelf::new();
    for key in (0..1000).rev() {
        shelf.put(key, Entry { value: Some(Rc::new(())), checked_at: at(0) });
    }
    assert_eq!(shelf.0.borrow().len(), CAPACITY);
    let turns = [59_999, 60_000, 60_001, 120_000].map(|now| shelf.take_turn(999, at(now), Refresh::First).unwrap().1);
    assert_eq!(turns, [false, true, false, true]);
}
