use lists::Slot;
use planner::{Edit, Order, Plan, Refusal, Terms};
use protocol::ItemError;
use rules::Schedule;

use crate::*;

fn repriced(offset: i32, price: &str) -> Refusal {
    Refusal::NeedsCorrection(day(offset), Edit { price: price.parse().ok(), ..Edit::default() })
}

#[test]
fn undated_rows_take_the_free_days_from_today_around_dated_ones() {
    let planned = steps("tea 1, jam 2, ham 3 @1, oil 4", &bank("egg 5 @2, fig 6 @-3"), terms());
    assert_eq!(planned, "Add 0 tea 1, Add 1 ham 3, Add 3 jam 2, Add 4 oil 4");
    assert_eq!(steps("tea 1", &[], Terms { schedule: Schedule::starting(day(5)), ..terms() }), "Add 5 tea 1");
}

#[test]
fn the_shuffle_depends_on_the_secret_and_not_on_the_file() {
    let mut rows: Vec<_> = (1..=200).map(|price| format!("item{price} {price}")).collect();
    let dealt = |rows: &[String], secret| {
        let bank = imported(&list(&rows.join(",")), &[], Terms { order: Order::Shuffled(secret), ..terms() });
        bank.iter().map(|puzzle| puzzle.price_cents.get()).collect::<Vec<_>>()
    };
    let prices = dealt(&rows, "one");
    let rises = prices.windows(2).filter(|pair| pair[0] < pair[1]).count();
    assert!((85..115).contains(&rises), "{rises}");
    assert!(prices.iter().zip(dealt(&rows, "other")).filter(|(one, other)| *one == other).count() < 6);
    rows.reverse();
    assert_eq!(dealt(&rows, "one"), prices);
}

#[test]
fn a_price_can_be_edited_until_ten_to_midnight() {
    let (bank, at) = (bank("tea 1, jam 2"), |millis| Terms { now: at(1, millis), ..terms() });
    assert_eq!(plan("jam 3, tea 4", &bank, at(-600_001)), ("Edit 1 jam 3".into(), vec![repriced(0, "4")]));
    assert_eq!(
        plan("jam 3, oil 5 @0", &bank, at(-600_000)),
        (String::new(), vec![repriced(1, "3"), Refusal::Frozen(TODAY)])
    );
}

#[test]
fn missing_items_stay_unless_pruned_and_then_their_days_are_free() {
    let bank = bank("egg 9 @-1, tea 1, jam 2, ham 3, oil 4");
    assert_eq!(steps("ham 3, fig 5", &bank, terms()), "Add 4 fig 5");
    assert_eq!(steps("ham 3, fig 5", &bank, pruning()), "Replace 1 fig 5, Remove 3");
}

#[test]
fn a_new_date_moves_an_item() {
    let bank = bank("tea 1, jam 2, ham 3");
    assert_eq!(steps("jam 2 @5", &bank, terms()), "Remove 1, Add 5 jam 2");
    assert_eq!(steps("jam 2 @2, ham 3 @1", &bank, terms()), "Replace 1 ham 3, Replace 2 jam 2");
    assert_eq!(steps("jam 2, jam 2 @5", &bank, terms()), "Add 5 jam 2");
}

#[test]
fn an_item_that_loses_its_day_takes_the_next_free_one_unless_pruned() {
    let bank = bank("tea 1, jam 2 aa.jpg, ham 3");
    assert_eq!(steps("fig 5 @1, oil 4", &bank, terms()), "Replace 1 fig 5, Add 3 jam 2, Add 4 oil 4");
    assert_eq!(imported(&list("fig 5 @1"), &bank, terms())[3].photo, Some(stored("aa")));
    assert_eq!(planner::import(&list("fig 5 @1"), &bank, terms()).unwrap().steps[0].moved_to, Some(day(3)));
    assert_eq!(steps("fig 5 @1, ham 3", &bank, pruning()), "Replace 1 fig 5");
    assert_eq!(steps("fig 5 @1, ham 3, jam 7", &bank, pruning()), "Replace 1 fig 5, Add 3 jam 7");
}

#[test]
fn a_row_that_is_left_out_costs_its_item_nothing() {
    let bank = bank("tea 1, jam 2, pie$7 3");
    let gives_away = || Refusal::Item(ItemError::HoldsPrice);
    assert_eq!(refusal("jam 2 @0, pie$7 3", &bank, pruning()), Refusal::Frozen(TODAY));
    assert_eq!(
        plan("jam 2, pie$7 7, ham$8 8, oil 4", &bank, pruning()),
        ("Add 3 oil 4".into(), vec![gives_away(), gives_away()])
    );
    assert_eq!(
        plan("jam 2 @2, pie$7 7", &bank, pruning()),
        ("Replace 1 pie$7 3, Replace 2 jam 2".into(), vec![gives_away()])
    );
}

#[test]
fn a_swap_or_a_shift_across_the_freeze_neither_loses_an_item_nor_repeats_one() {
    let (bank, frozen) = (bank("tea 1, jam 2, ham 3, oil 4"), vec![Refusal::Frozen(TODAY); 2]);
    assert_eq!(plan("jam 2 @0, tea 1 @1", &bank, terms()), (String::new(), frozen.clone()));
    let earlier = plan("tea 1 @-1, jam 2 @0, ham 3 @1, oil 4 @2", &bank, pruning());
    assert_eq!(earlier, ("Replace 1 ham 3, Replace 2 oil 4, Replace 3 jam 2".into(), frozen.clone()));
    let later = plan("fig 5 @0, tea 1 @1, jam 2 @2, ham 3 @3, oil 4 @4", &bank, terms());
    assert_eq!(later, ("Remove 1, Replace 2 jam 2, Replace 3 ham 3, Add 4 oil 4".into(), frozen));
    assert_eq!(steps("tea 1 @9", &bank, terms()), "Add 9 tea 1");
}

#[test]
fn of_two_rows_for_one_item_the_edited_one_gets_the_open_day() {
    assert_eq!(steps("tea 7, tea 1", &bank("tea 1, jam 2, tea 1"), terms()), "Edit 2 tea 7");
}

#[test]
fn a_sku_follows_an_item_through_a_new_name_and_price() {
    let bank = bank("tea 1 @-1 #t, mug 2 @1 #a, mug 3 @2 #b");
    assert_eq!(steps("cup 9 #b, mug 2 #a, chai 1 #t", &bank, pruning()), "Edit 2 cup 9");
    assert_eq!(steps("mug 7 #c", &bank, terms()), "Add 0 mug 7");
    assert!(!is_held(&bank, 1));
}

#[test]
fn a_bank_without_skus_takes_them_from_the_list_even_on_frozen_days() {
    let (before, rows) = (bank("tea 1 @-1, mug 2 @1, mug 3 @2"), "mug 3 #b, tea 1 #t, mug 2 #a");
    assert_eq!(steps(rows, &before, terms()), "");
    let bank = imported(&list(rows), &before, terms());
    assert_eq!(bank.iter().map(|puzzle| puzzle.sku.as_deref().unwrap()).collect::<Vec<_>>(), ["t", "a", "b"]);
    assert_eq!(steps("chai 1 #t", &bank, terms()), "");
}

#[test]
fn only_a_changed_photo_is_sent_and_a_frozen_day_takes_it() {
    let mut bank = bank("tea 1 aa.jpg, jam 2 bb.jpg, ham 3 http://x/ham");
    bank[2].photo = Some(stored("ham"));
    assert_eq!(steps("tea 1 aa.jpg, jam 2, ham 3 http://x/ham", &bank, terms()), "");
    assert_eq!(steps("tea 1 resized-aa.jpg, jam 2 @7 bb.jpg", &bank, terms()), "Remove 1, Add 7 jam 2");
    assert_eq!(steps("tea 1 cc.jpg, ham 3 http://x/new", &bank, terms()), "Photo 0 tea 1 upload, Photo 2 ham 3");
    assert_eq!(refusal("tea 9 cc.jpg", &bank, terms()), repriced(0, "9"));
    assert_eq!(imported(&list("ham 4 http://x/ham"), &bank, terms())[2].photo, Some(stored("ham")));
}

#[test]
fn impossible_days_are_named() {
    let mut twice = list("tea 1 @-10, jam 2");
    twice.rows[1].slot = Slot::Number(rules::PuzzleNumber::new(1).unwrap());
    let problems = planner::import(&twice, &[], terms()).unwrap_err();
    assert_eq!(problems.to_string(), "row 2, column date: row 1 also asks for 2024-09-24");
    assert_eq!(refusal("tea 1 @-11", &[], terms()), Refusal::BeforeFirst(day(-11)));
}

#[test]
fn a_plan_survives_json() {
    let rows = list("tea 2, fig 5 @1 aa.jpg, ham 3 #h, pie$7 7");
    let plan = planner::import(&rows, &bank("tea 1, jam 2, ham 3, oil 4"), terms()).unwrap();
    assert_eq!([plan.steps.len(), plan.labels.len(), plan.left_out.len(), plan.unlisted.len()], [2, 1, 2, 1]);
    assert_eq!(serde_json::from_str::<Plan>(&serde_json::to_string(&plan).unwrap()).unwrap(), plan);
}
