//! Any body sent to any move is played or is the sender's fault. `@` stands for a true token.
#![no_main]

use std::rc::Rc;

use futures_util::FutureExt;
use platform::{Error, Result, keys::KeyRing};
use play::{GuessingGame, Moves, Puzzle, token::Audience};
use rules::{Cents, Day, PuzzleNumber, Round};
use serde_json::{Value, json, value::RawValue};

struct Fixed;

static UTC: rules::Calendar = rules::Calendar::UTC;

impl GuessingGame for Fixed {
    type Secret = Cents;
    type Detail = ();
    type Typed = String;

    fn audience(&self) -> Audience {
        Audience { game: "price", mode: "daily", rules_version: "classic-v1" }
    }

    async fn puzzle(&self, date: Day) -> Result<Rc<Puzzle<Cents>>> {
        let (number, public) = (PuzzleNumber::new(1).unwrap(), RawValue::from_string("{}".into())?);
        Ok(Rc::new(Puzzle {
            number,
            date,
            bank_version: String::new(),
            public,
            secret: "5.99".parse().unwrap(),
            detail: (),
        }))
    }

    fn show(feedback: &rules::Feedback) -> impl serde::Serialize {
        feedback
    }

    fn read_guess(_: &Puzzle<Cents>, typed: String) -> Result<Cents> {
        typed.parse().map_err(|_| Error::InvalidGuess(platform::line("error.invalid_guess")))
    }

    fn ending(&self, puzzle: &Puzzle<Cents>, _: &Round<Cents>) -> impl serde::Serialize {
        json!({ "answer": puzzle.secret })
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let keys: KeyRing = format!("k:{}", "A".repeat(43)).parse().unwrap();
    let table = Moves { game: Fixed, keys: &keys, calendar: &UTC, now: "2026-10-15T12:00:00.000Z".parse().unwrap() };
    let start: Value = serde_json::from_slice(&table.start_today(b"{}").now_or_never().unwrap().unwrap()).unwrap();
    let body =
        bytes.splitn(2, |&byte| byte == b'@').collect::<Vec<_>>().join(start["token"].as_str().unwrap().as_bytes());

    let answers = async { [table.start_today(&body).await, table.guess(&body).await, table.resume(&body).await] };
    for answer in answers.now_or_never().unwrap() {
        match answer {
            Ok(json) => {
                let game: Value = serde_json::from_slice(&json).unwrap();
                assert_eq!(game.get("answer").is_none(), game["status"] == "playing");
            }
            Err(error) => assert!(error.status_and_code().0 < 500),
        }
    }
});
