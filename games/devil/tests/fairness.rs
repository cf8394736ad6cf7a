//! Every level can be beaten by a person, and none by just running.
#![cfg(test)]

use chance::Rng;
use devil::{Ending, Level, SCHEDULE, TrapKind, bot, tuning::TICKS_PER_SECOND};

const TEN_YEARS: i32 = 3653;
/// 60 ms, rounded up to whole ticks.
const WINDOW: u32 = (60 * TICKS_PER_SECOND).div_ceil(1000);

/// Ten years of days, a month before the first, 300 seeds of each trap alone, and 30 of each pair of neighbours.
fn levels() -> impl Iterator<Item = (String, Level)> {
    let days = (-30..TEN_YEARS).map(|n| SCHEDULE.first_day().plus(n)).map(|day| (day.to_string(), Level::of(day)));
    let alone = TrapKind::ALL.into_iter().flat_map(|kind| seeded(vec![kind], 300));
    let pairs = TrapKind::ALL.into_iter().flat_map(|first| {
        TrapKind::ALL.into_iter().filter(move |&next| next != first).flat_map(move |next| seeded(vec![first, next], 30))
    });
    days.chain(alone).chain(pairs)
}

fn seeded(kinds: Vec<TrapKind>, seeds: u64) -> impl Iterator<Item = (String, Level)> {
    (0..seeds).map(move |seed| (format!("seed {seed}"), Level::with(&kinds, &mut Rng::new(seed))))
}

fn clears(level: &Level, lag: impl FnMut(usize) -> u32) -> bool {
    bot::play(level, lag).1 == Some(Ending::Cleared)
}

#[test]
fn the_bot_clears_every_level_and_its_tape_replays_to_the_same_tick() {
    for (name, level) in levels() {
        let (tape, ending) = bot::play(&level, |_| 0);
        assert_eq!(ending, Some(Ending::Cleared), "{name} {:?}", level.kinds());
        assert_eq!(devil::replay_clear(&level, &tape.to_string()), Ok(tape.ticks()), "{name}");
    }
}

#[test]
fn holding_right_always_dies_at_the_first_trap() {
    for (name, level) in levels() {
        let (tape, ending) = bot::hold_right(&level);
        let Some(Ending::Died(death)) = ending else { panic!("{name} {:?}: {ending:?}", level.kinds()) };
        assert_eq!(death.section(), 0, "{name}");
        assert_eq!(devil::replay_deaths(&level, &[tape.to_string()]), Ok(vec![death]), "{name}");
    }
}

#[test]
fn every_jump_stop_and_turn_has_a_window_of_60_ms() {
    for (name, level) in levels() {
        for (number, cue) in bot::script(&level).into_iter().enumerate() {
            for late in 1..=WINDOW {
                let lag = |n| if n == number { late } else { 0 };
                assert!(clears(&level, lag), "{name} {:?}: {cue:?} {late} ticks late", level.kinds());
            }
        }
    }
}

#[test]
fn the_windows_hold_when_every_press_is_off_at_once() {
    let mut rng = Rng::new(60);
    for (name, level) in levels() {
        assert!(clears(&level, |_| WINDOW), "{name} {:?}: all late", level.kinds());
        for _ in 0..3 {
            assert!(clears(&level, |_| rng.below(WINDOW + 1)), "{name} {:?}", level.kinds());
        }
    }
}

#[test]
fn no_trap_forgives_being_half_a_second_late() {
    for kind in TrapKind::ALL.into_iter().filter(|&kind| kind != TrapKind::ReverseZone) {
        for (name, level) in seeded(vec![kind], 30) {
            assert!(!clears(&level, |_| TICKS_PER_SECOND / 2), "{kind:?} {name}");
        }
    }
}

#[test]
fn days_deal_four_different_traps_evenly_and_the_door_runs_on_65_percent() {
    let levels: Vec<_> = (0..TEN_YEARS).map(|n| Level::of(SCHEDULE.first_day().plus(n))).collect();
    let percent =
        |holds: &dyn Fn(&Level) -> bool| levels.iter().filter(|level| holds(level)).count() * 100 / levels.len();
    assert_eq!(percent(&|level| TrapKind::ALL.iter().filter(|kind| level.kinds().contains(kind)).count() == 4), 100);
    assert!((63..=66).contains(&percent(&Level::door_runs)));
    for kind in TrapKind::ALL {
        assert!((47..=52).contains(&percent(&|level| level.kinds().contains(&kind))), "{kind:?}");
    }
}
