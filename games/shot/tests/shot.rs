#![cfg(test)]

use std::{collections::BTreeSet, ops::Range};

use rules::Day;
use shot::{Flow, Grade, LONGEST_MS, Order, Pour, SETTLE_MS, SHORTEST_MS, Seed, Set, Stop, TIME_WINDOW, Tenths};

const ESPRESSO: Order = Order { drink: "espresso", flow: Flow(1500), target: Tenths(380) };

fn daily(days: i32) -> Seed {
    Seed::Daily("2026-10-15".parse::<Day>().unwrap().plus(days))
}

/// The orders of 1,000 days and of 200 free sets.
fn orders() -> impl Iterator<Item = Order> {
    let seeds = (0..1000).map(daily).chain((0..200).map(Seed::Free));
    seeds.flat_map(|seed| Set::play(seed, []).orders)
}

fn let_go(held_ms: u32) -> Pour {
    Pour { held_ms, stop: Stop::LetGo }
}

/// The first hold of which `reached` is true, given that it stays true.
fn first_hold(reached: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, LONGEST_MS);
    while low < high {
        let middle = low.midpoint(high);
        if reached(middle) { high = middle } else { low = middle + 1 }
    }
    low
}

/// The holds that settle within so many tenths of the target.
fn holds_within(order: &Order, tenths: u32) -> Range<u32> {
    let reaching = |weight| first_hold(|held| Tenths::nearest(order.flow.settled(held)).0 >= weight);
    reaching(order.target.0 - tenths)..reaching(order.target.0 + tenths + 1)
}

#[test]
fn the_weight_is_the_closed_form() {
    let flow = Flow(1500);
    // f·t³/48 through the lag, then f·(t − 8/3).
    assert_eq!([0, 2000, 4000, 28_000].map(|time| flow.weight(LONGEST_MS, time)), [0, 250, 2000, 38_000]);
    assert_eq!([0, 2000, 4000, 28_000].map(|time| flow.rate(LONGEST_MS, time)), [0, 375, 1500, 1500]);
    // The coast is half a second of the flow at release.
    assert_eq!([2000, 28_000].map(|held| flow.settled(held)), [250 + 187, 38_000 + 750]);
}

#[test]
fn the_weight_is_the_integral_of_the_flow_and_never_falls() {
    for (flow, held) in [(Flow(1012), 30_000), (Flow(2160), 26_000), (Flow(1500), 2500)] {
        let mut micrograms = 0;
        for time in 1..held + 2 * SETTLE_MS {
            micrograms += flow.rate(held, time);
            assert!(flow.weight(held, time).abs_diff(micrograms / 1000) <= 6, "{flow:?} at {time}");
            assert!(flow.weight(held, time) >= flow.weight(held, time - 1));
        }
        assert_eq!((flow.rate(held, held + SETTLE_MS), flow.weight(held, u32::MAX)), (0, flow.settled(held)));
    }
}

#[test]
fn every_order_is_perfect_for_a_stretch_that_a_hand_can_hit() {
    let stretch = |order: Order| {
        let holds = holds_within(&order, 3);
        assert!(holds.clone().all(|held| order.points(held) == 100), "{order:?}");
        assert!(order.points(holds.start - 1) < 100 && order.points(holds.end) < 100, "{order:?}");
        holds.len()
    };
    let shortest = orders().map(stretch).min().unwrap();
    assert_eq!(shortest, 324);
}

#[test]
fn a_shot_within_a_gram_is_always_on_time() {
    for order in orders() {
        let holds = holds_within(&order, 10);
        assert!([holds.start, holds.end - 1].iter().all(|&held| TIME_WINDOW.contains(&Tenths::nearest(held))));
    }
}

#[test]
fn ignoring_the_coast_is_never_perfect_and_the_advice_always_is() {
    for order in orders() {
        let shows = |tenths| first_hold(|held| Tenths::nearest(order.flow.weight(held, held)).0 >= tenths);
        let late = order.pull(let_go(shows(order.target.0)));
        assert_ne!(late.grade, Grade::Perfect, "{order:?}");

        assert_eq!(order.points(shows(late.note.mark.0)), 100, "{:?}", late.note);
    }
}

#[test]
fn a_set_has_each_drink_once_and_is_pinned() {
    let sets: Vec<_> = (0..1000).map(|days| Set::play(daily(days), []).orders).collect();
    assert!(sets.iter().all(|orders| orders.iter().map(|order| order.drink).collect::<BTreeSet<_>>().len() == 5));
    assert_eq!(sets.iter().map(|orders| orders.map(|order| order.flow.0)).collect::<BTreeSet<_>>().len(), 1000);
    assert!(sets.iter().flatten().all(|order| order.target.0 % 10 == 0 && (250..=570).contains(&order.target.0)));
    assert_eq!(
        sets[0].map(|order| (order.flow.0, order.target.0)),
        [(1258, 330), (1397, 360), (1055, 260), (1665, 430), (1958, 480)]
    );
}

#[test]
fn points_and_grades_change_at_their_edges() {
    use Grade::*;
    let pull = |tenths: u32| {
        let shot = ESPRESSO.pull(let_go(first_hold(|held| ESPRESSO.flow.settled(held) >= tenths * 100)));
        (shot.points, shot.grade)
    };
    let expected = [(100, Perfect), (98, Good), (86, Good), (85, Drinkable), (75, Drinkable), (75, Sink)];
    assert_eq!([3, 4, 10, 11, 30, 31].map(|off| pull(380 + off)), expected);
    assert_eq!([3, 4, 10, 11, 30, 31].map(|off| pull(380 - off)), expected);

    let time_alone = Order { target: Tenths(2000), ..ESPRESSO };
    let holds = [15_000, 20_000, 24_949, 24_950, 30_049, 30_050, 35_000, 40_000];
    assert_eq!(holds.map(|held| time_alone.points(held)), [0, 20, 39, 40, 40, 39, 20, 0]);
    assert_eq!(ESPRESSO.pull(let_go(u32::MAX)), ESPRESSO.pull(let_go(LONGEST_MS)));
}

#[test]
fn each_pour_gets_its_note() {
    let holds = [400, 12_000, 26_000, 27_100, 27_500, 28_000, 29_000, 33_000, LONGEST_MS];
    let cut_short = [Stop::SlidOff, Stop::Interrupted].map(|stop| Pour { held_ms: 12_000, stop });
    let notes = holds.map(let_go).into_iter().chain(cut_short).map(|pour| {
        let shot = ESPRESSO.pull(pour);
        (shot.note.taste, shot.note.advice, [shot.weight, shot.note.at, shot.note.mark].map(|tenths| tenths.0))
    });
    let expected = [
        ("drop", "longer", [0, 0, 372]),
        ("sour", "longer", [148, 140, 372]),
        ("sharp", "longer", [358, 350, 372]),
        ("short", "longer", [374, 367, 372]),
        ("perfect", "perfect", [380, 373, 372]),
        ("long", "sooner", [388, 380, 372]),
        ("watery", "sooner", [403, 395, 372]),
        ("bitter", "sooner", [463, 455, 372]),
        ("bitter", "stopped", [868, 860, 372]),
        ("sour", "slid_off", [148, 140, 372]),
        ("sour", "interrupted", [148, 140, 372]),
    ];
    assert_eq!(notes.collect::<Vec<_>>(), expected);
}

#[test]
fn advice_points_the_right_way() {
    for order in orders().take(25) {
        for held_ms in (SHORTEST_MS..LONGEST_MS).step_by(97) {
            let shot = order.pull(let_go(held_ms));
            let missed = shot.points < 100;
            assert_eq!(shot.note.advice == "sooner", missed && shot.weight > order.target, "{shot:?}");
            assert_eq!(shot.note.advice == "longer", missed && shot.weight < order.target, "{shot:?}");
            for stop in [Stop::SlidOff, Stop::Interrupted] {
                let cut = order.pull(Pour { held_ms, stop });
                assert!(cut.points == shot.points && ["slid_off", "interrupted"].contains(&cut.note.advice), "{cut:?}");
            }
        }
    }
}

#[test]
fn a_set_ends_at_its_fifth_shot() {
    let perfect = Set::play(daily(1), []).orders.map(|order| let_go(holds_within(&order, 0).start));
    let ending = |pours: &[Pour]| Set::play(daily(1), pours.iter().copied()).ending();
    assert!(ending(&perfect[..4]).is_none());
    assert_eq!(ending(&[perfect, perfect].concat()).unwrap().praise, "flawless");

    let [a, b, c, d, _] = perfect.map(|pour| pour.held_ms);
    let mixed = ending(&[a, b + 400, c - 1200, d, 1000].map(let_go)).unwrap();
    assert_eq!((mixed.number, &*mixed.rows), (Some(2), "376/500 ☕☕☕☕\n🎯🟩🟨🎯⬛"));
}
