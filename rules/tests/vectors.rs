//! Expected values that were computed apart from this crate.
#![cfg(test)]
#![expect(clippy::disallowed_methods, reason = "the vectors are in UTC")]

use rollover_rules::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_str, from_value, json};

fn field<T: DeserializeOwned>(case: &Value, name: &str) -> T {
    from_value(case[name].clone()).unwrap()
}

fn cases(file: &str) -> Vec<Value> {
    let cases: Vec<Value> = field(&from_str(file).unwrap(), "cases");
    assert!(!cases.is_empty());
    cases
}

#[test]
fn judging() {
    for case in cases(include_str!("vectors/judging.json")) {
        let feedback = judge(field(&case, "guessCents"), field(&case, "priceCents"));
        assert_eq!(feedback, from_value(case.clone()).unwrap(), "{case}");
    }
}

#[test]
fn schedule() {
    let file = include_str!("vectors/schedule.json");
    let schedule = Schedule::starting(field(&from_str(file).unwrap(), "firstPuzzleDate"));
    for case in cases(file) {
        let now: Timestamp = field(&case, "now");
        let found = json!({
            "now": now,
            "puzzleId": schedule.number_of(now.day()),
            "nextRolloverAt": now.next_rollover(),
            "newestOverId": schedule.number_of(now.newest_over_day()),
        });
        assert_eq!(found, case);
    }
}

#[test]
fn share() {
    for case in cases(include_str!("vectors/share.json")) {
        let round = Round::replay(field(&case, "priceCents"), &field::<Vec<_>>(&case, "guesses")).unwrap();
        let edition = match case["mode"].as_str() {
            Some("daily") => Edition::Daily(field(&case, "puzzleId"), "2026-10-15".parse().unwrap()),
            _ => Edition::Unlimited,
        };
        let (title, site): (String, String) = (field(&case, "title"), field(&case, "site"));
        assert_eq!(share_text(&title, &site, edition, &round), case["text"]);
    }
}

#[test]
fn typed_prices() {
    let file = from_str(include_str!("vectors/typed-prices.json")).unwrap();
    for (typed, cents) in field::<Vec<(String, Cents)>>(&file, "accepted") {
        assert_eq!(typed.parse(), Ok(cents), "{typed:?}");
    }
    for typed in field::<Vec<String>>(&file, "refused") {
        assert!(typed.parse::<Cents>().is_err(), "{typed:?}");
    }
}
