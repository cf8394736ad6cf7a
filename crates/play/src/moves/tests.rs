use std::cell::Cell;

use chance::Rng;
use futures_util::FutureExt;
use rules::Cents;
use serde_json::{Value, json};

use super::*;

/// A game whose storage can be taken away.
struct Fake {
    down: Cell<bool>,
}

static UTC: rules::Calendar = rules::Calendar::UTC;

impl GuessingGame for Fake {
    type Secret = Cents;
    type Detail = ();
    type Typed = String;

    fn audience(&self) -> Audience {
        Audience { game: "fake", mode: "daily", rules_version: "v1" }
    }

    async fn puzzle(&self, date: Day) -> Result<Rc<Puzzle<Cents>>> {
        if self.down.get() {
            return Err(Error::Unavailable(platform::Failure::new("down")));
        }
        let (number, public) = (PuzzleNumber::new(1).unwrap(), RawValue::from_string("{}".into())?);
        Ok(Rc::new(Puzzle {
            number,
            date,
            bank_version: "b".into(),
            public,
            secret: "5.99".parse().unwrap(),
            detail: (),
        }))
    }

    fn show(feedback: &rules::Feedback) -> impl serde::Serialize {
        feedback
    }

    fn read_guess(_: &Puzzle<Cents>, typed: String) -> Result<Cents> {
        typed.parse().map_err(|_| Error::InvalidGuess(platform::line("price.refused.empty")))
    }

    fn ending(&self, puzzle: &Puzzle<Cents>, _: &Round<Cents>) -> impl Serialize {
        json!({ "answer": puzzle.secret })
    }
}

fn keys() -> KeyRing {
    format!("k:{}", "A".repeat(43)).parse().unwrap()
}

fn table(keys: &KeyRing) -> Moves<'_, Fake> {
    Moves {
        game: Fake { down: Cell::new(false) },
        keys,
        calendar: &UTC,
        now: Timestamp::from_millis(1_800_000_000_000),
    }
}

fn run(played: impl Future<Output = Result<Vec<u8>>>) -> Result<Value> {
    Ok(serde_json::from_slice(&played.now_or_never().unwrap()?)?)
}

fn guess_body(game: &Value, typed: &str) -> Vec<u8> {
    json!({ "token": game["token"], "guess": typed }).to_string().into_bytes()
}

#[test]
fn the_answer_comes_with_the_last_guess_and_never_before() {
    let (keys, mut rng) = (keys(), Rng::new(1));
    let table = table(&keys);
    for _ in 0..200 {
        let mut game = run(table.start_today(b"{}")).unwrap();
        while game["status"] == "playing" {
            assert_eq!(game.get("answer"), None);
            game = run(table.guess(&guess_body(&game, &rng.below(12).to_string()))).unwrap_or(game);
        }
        assert_eq!(game["answer"], 599);
        let finish =
            table.finish(json!({ "token": game["token"] }).to_string().as_bytes()).now_or_never().unwrap().unwrap();
        assert_eq!(json!(finish.won_in), if game["status"] == "won" { game["revision"].clone() } else { Value::Null });
    }
}

#[test]
fn a_guess_that_storage_failed_can_be_sent_again() {
    let keys = keys();
    let table = table(&keys);
    let body = guess_body(&run(table.start_today(b"{}")).unwrap(), "4");
    table.game.down.set(true);
    assert_eq!(run(table.guess(&body)), Err(Error::Unavailable(platform::Failure::new("down"))));
    table.game.down.set(false);
    assert_eq!(run(table.guess(&body)).unwrap()["remainingGuesses"], 5);
}

#[test]
fn a_mangled_request_is_the_senders_fault_or_still_the_same_game() {
    let (keys, mut rng) = (keys(), Rng::new(2));
    let table = table(&keys);
    let body = guess_body(&run(table.start_today(b"{}")).unwrap(), "4.00");
    for _ in 0..3000 {
        let mut mangled = body.clone();
        let near_an_end = (rng.between(-30, 30) as isize).rem_euclid(body.len() as isize) as usize;
        mangled[near_an_end] = *rng.pick(b"{}[]\",:\\0. \xff").unwrap();
        match run(table.guess(&mangled)) {
            Ok(game) => assert_eq!(game["revision"], 1),
            Err(error) => assert!(matches!(error.status_and_code().0, 400 | 401), "{error:?}"),
        }
    }
}
