use std::collections::HashSet;

use chance::Rng;
use rollover_sudoku::{Code, CodeError, Level};
use rules::Day;

fn read(text: &str) -> Result<String, CodeError> {
    text.parse::<Code>().map(|code| code.to_string())
}

#[test]
fn case_spaces_and_dashes_do_not_matter() {
    for typed in ["N4F7-K2QX", "n4f7k2qx", " n 4f7 - K2qx\n", "N4F7\u{2013}K2QX", "N4F7\u{a0}K2QX", "N-4-F-7-K-2-Q-X"] {
        assert_eq!(read(typed).as_deref(), Ok("N4F7-K2QX"), "{typed:?}");
    }
}

#[test]
fn look_alikes_read_back() {
    assert_eq!(read("XOoI-iLl0").as_deref(), Ok("X001-1110"));
}

#[test]
fn a_malformed_code_is_refused_with_its_cause() {
    for (typed, cause) in [
        ("", CodeError::Length),
        ("N4F7-K2Q", CodeError::Length),
        ("N4F7-K2QXX", CodeError::Length),
        ("A4F7-K2QX", CodeError::Level),
        ("N4F7-K2QU", CodeError::Symbol),
        ("N4F7-K2Qé", CodeError::Symbol),
        ("N<b>-K2QX", CodeError::Symbol),
    ] {
        assert_eq!(read(typed), Err(cause), "{typed:?}");
    }
}

#[test]
fn every_code_survives_being_written_down() {
    let mut rng = Rng::new(1);
    for level in Level::ALL {
        for seed in [0, u64::MAX].into_iter().chain((0..500).map(|_| rng.next_u64())) {
            let code = Code::new(level, seed);
            assert_eq!(code.to_string().parse(), Ok(code));
        }
    }
    assert_eq!(Code::new(Level::Hard, u64::MAX).to_string(), "HZZZ-ZZZZ");
}

#[test]
fn the_week_climbs_from_monday() {
    let monday: Day = "2026-10-12".parse().unwrap();
    let week: Vec<_> = (0..7).map(|offset| Code::daily(monday.plus(offset)).to_string()).collect();
    assert_eq!(week, ["EFXX-YXXA", "EMFE-JRVQ", "NE45-7SV6", "NM7D-47HS", "HVPD-CHGR", "X1SP-K7JG", "X401-5MRX"]);
}

#[test]
fn no_daily_repeats_in_twenty_years() {
    let first: Day = "2026-01-01".parse().unwrap();
    let codes: HashSet<_> = (0..7305).map(|offset| Code::daily(first.plus(offset))).collect();
    assert_eq!(codes.len(), 7305);
}
