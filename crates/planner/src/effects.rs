//! What a change does to players, for whoever is asked to confirm it.

use rules::{Day, LiveDays};

/// A day costs up to three of the Free plan's 100,000 daily database writes, which players' results need too.
pub const MANY_DAYS: usize = 10_000;

pub fn of_withdrawal(date: Day, now: LiveDays) -> &'static str {
    match date {
        _ if now.is_over(date) => "It leaves the answer pages and Unlimited.",
        _ if date <= now.today => "Its games end, and its day is empty until you fill it.",
        _ => "Its day is empty until you fill it.",
    }
}

/// `None` unless players can be in the middle of that day's game.
pub fn of_new_price(date: Day, now: LiveDays) -> Option<&'static str> {
    (date <= now.today && !now.is_over(date))
        .then_some("Games in progress start again, and so do the day's totals. Finished games keep their streaks.")
}
