//! What replay accepts and refuses, and levels pinned so that a change to the engine cannot pass unnoticed.
#![cfg(test)]

use chance::Rng;
use devil::*;
use rules::Day;
use serde_json::{Value, json};

fn first_level() -> Level {
    Level::of(SCHEDULE.first_day())
}

fn clear_tape(level: &Level) -> String {
    bot::play(level, |_| 0).0.to_string()
}

/// A death that lasts exactly `ticks`: a step back, a long wait, and then a run into the first trap.
fn slow_death(level: &Level, ticks: u32) -> String {
    let run = (1..1000).find(|run| replay_deaths(level, &[format!("l1n9r{run}")]).is_ok()).unwrap();
    format!("l1n{}r{run}", ticks - run - 1)
}

/// The browser tests play these same tapes through the wasm.
#[test]
fn pinned_levels_play_as_they_always_have() {
    let pinned: Vec<Value> = serde_json::from_str(include_str!("levels.json")).unwrap();
    let mut openers = std::collections::HashSet::new();
    for expected in pinned {
        let day: Day = expected["date"].as_str().unwrap().parse().unwrap();
        let level = Level::of(day);
        let (clear, _) = bot::play(&level, |_| 4);
        let (run, Some(Ending::Died(death))) = bot::hold_right(&level) else { panic!("{day}") };
        let actual = json!({
            "date": day,
            "traps": level.kinds().iter().map(|kind| format!("{kind:?}")).collect::<Vec<_>>(),
            "doorRuns": level.door_runs(),
            "clear": clear.to_string(),
            "ticks": clear.ticks(),
            "death": run.to_string(),
            "mark": [death.x, death.y],
        });
        assert_eq!(actual, expected);
        openers.insert(level.kinds()[0]);
    }
    assert_eq!(openers.len(), TrapKind::ALL.len(), "each trap opens a pinned level");
}

#[test]
fn a_tape_cut_at_any_length_is_refused() {
    let (level, tape) = (first_level(), clear_tape(&first_level()));
    for length in 0..tape.len() {
        assert!(replay_clear(&level, tape.get(..length).unwrap()).is_err(), "{length}");
    }
}

#[test]
fn a_tape_that_goes_on_after_the_end_is_refused() {
    let level = first_level();
    assert_eq!(replay_clear(&level, &(clear_tape(&level) + "n1")), Err(TapeError::Overrun));
    assert_eq!(replay_deaths(&level, &["r2000"]), Err(TapeError::Overrun));
}

#[test]
fn a_death_is_not_a_clear_nor_a_clear_a_death() {
    let level = first_level();
    assert_eq!(replay_clear(&level, &bot::hold_right(&level).0.to_string()), Err(TapeError::NotAClear));
    assert_eq!(replay_deaths(&level, &[clear_tape(&level)]), Err(TapeError::NotADeath));
}

/// A tape holds no date, so it passes on another day exactly when those keys really do clear that level too.
#[test]
fn yesterdays_keys_fail_on_99_days_in_100() {
    let days = (0..1000).map(|n| SCHEDULE.first_day().plus(n));
    let lucky = days.filter(|&day| replay_clear(&Level::of(day), &clear_tape(&Level::of(day.plus(-1)))).is_ok());
    assert!(lucky.count() <= 10);
}

#[test]
fn only_one_spelling_is_read() {
    for text in ["", "r", "5", "r0", "r05", "r5r5", "n5r5", "x5", "r5 ", "r-5", "r+5", "r5é", "rr5", "r５"] {
        assert_eq!(text.parse::<Tape>(), Err(TapeError::Unreadable), "{text:?}");
    }
}

#[test]
fn a_request_holds_200_seconds_and_not_a_tick_more() {
    let level = first_level();
    let batch = |ticks: [u32; 2]| replay_deaths(&level, &ticks.map(|ticks| slow_death(&level, ticks)));
    assert_eq!(batch([12_000, 12_000]).map(|deaths| deaths.len()), Ok(2));
    assert_eq!(batch([12_000, 12_001]), Err(TapeError::TooLong));
    for text in ["r24001", "r99999999999999999999", "r4294967295l2", &"r1l1".repeat(1501)] {
        assert_eq!(text.parse::<Tape>(), Err(TapeError::TooLong));
    }
}

#[test]
fn a_batch_holds_one_to_fifty_deaths() {
    let level = first_level();
    let batch = |count| replay_deaths(&level, &vec![slow_death(&level, 470); count]).map(|deaths| deaths.len());
    assert_eq!([0, 50, 51].map(batch), [Err(TapeError::BatchSize), Ok(50), Err(TapeError::BatchSize)]);
}

#[test]
fn idle_time_before_the_first_key_is_not_recorded() {
    let mut tape = Tape::default();
    let jump = Input { steer: Steer::Left, jump: true };
    [Input::default(), Input::default(), jump, jump, Input::default()].into_iter().for_each(|input| tape.record(input));
    assert_eq!((tape.to_string().as_str(), tape.ticks()), ("L2n1", 3));
}

#[test]
fn a_full_tape_can_still_be_read() {
    for hold in [1, 10, 100] {
        let mut tape = Tape::default();
        while !tape.is_full() {
            tape.record(Input { steer: Steer::Left, jump: tape.ticks() / hold % 2 == 0 });
        }
        assert_eq!(tape.to_string().parse(), Ok(tape));
    }
}

#[test]
fn random_lives_replay_to_the_same_end_and_die_on_screen() {
    let mut rng = Rng::new(8);
    let mut causes = Vec::new();
    for n in 0..3000 {
        let level = Level::of(SCHEDULE.first_day().plus(n));
        let (mut world, mut tape) = (World::new(&level), Tape::default());
        let mut input = Input { steer: Steer::Right, jump: false };
        while world.ending().is_none() && !tape.is_full() {
            tape.record(input);
            world.step(input);
            if rng.below(20) == 0 {
                let steer = *rng.pick(&[Steer::Left, Steer::Neutral, Steer::Right, Steer::Right]).unwrap();
                input = Input { steer, jump: rng.below(2) == 0 };
            }
        }
        assert_eq!(tape.to_string().parse::<Tape>().unwrap().replay(&level).ok(), world.ending());
        if let Some(Ending::Died(death)) = world.ending() {
            assert!((6..314).contains(&death.x) && (28..180).contains(&death.y), "{death:?}");
            causes.push(death.cause);
        }
    }
    assert!([Cause::Fell, Cause::Spiked, Cause::Crushed, Cause::Bitten].iter().all(|cause| causes.contains(cause)));
}
