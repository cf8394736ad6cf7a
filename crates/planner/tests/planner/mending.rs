use planner::{Edit, Refusal};
use protocol::{ItemError, Puzzle};

use crate::*;

fn moved(bank: &[Puzzle], from: i32, to: i32) -> Result<String, Refusal> {
    let plan = planner::shift(bank, day(from), day(to), terms().schedule, terms().now)?;
    let place = |puzzle: &Puzzle| format!("{}@{}", puzzle.name, puzzle.date.days_since(TODAY));
    Ok(plan.outcome(bank).iter().filter(|puzzle| !puzzle.withdrawn).map(place).collect::<Vec<_>>().join(" "))
}

fn named(name: &str) -> Edit {
    Edit { name: Some(name.into()), ..Edit::default() }
}

#[test]
fn a_move_shifts_the_puzzles_between() {
    let bank = bank("a 1 @1, b 2 @2, c 3 @3, d 4 @5");
    assert_eq!(moved(&bank, 1, 3).unwrap(), "b@1 c@2 a@3 d@5");
    assert_eq!(moved(&bank, 5, 2).unwrap(), "a@1 d@2 b@3 c@5");
    assert_eq!(moved(&bank, 2, 9).unwrap(), "a@1 c@2 d@3 b@9");
    assert_eq!(moved(&bank, 5, 0).unwrap(), "d@0 a@1 b@2 c@3");
    assert_eq!(moved(&bank, 2, 2).unwrap(), "a@1 b@2 c@3 d@5");
}

#[test]
fn a_move_spares_frozen_and_past_days() {
    let bank = bank("a 1, b 2");
    assert_eq!([moved(&bank, 0, 5), moved(&bank, 1, 0)], [Err(Refusal::Frozen(TODAY)), Err(Refusal::Frozen(TODAY))]);
    assert_eq!(moved(&bank, 1, -1), Err(Refusal::Past(day(-1))));
    assert_eq!(moved(&bank, 7, 8), Err(Refusal::Empty(day(7))));
}

#[test]
fn a_withdrawn_day_is_free_and_the_old_list_does_not_bring_its_item_back() {
    let bank = bank("tea 1 @0 withdrawn, jam 2 @1 withdrawn, ham 3 @2");
    assert_eq!(steps("oil 4, fig 5", &bank, terms()), "Add 0 oil 4, Add 1 fig 5");
    let bank = imported(&list("oil 4, fig 5"), &bank, terms());
    for (rows, offset) in [("jam 2", 1), ("tea 9", 0)] {
        assert_eq!(refusal(rows, &bank, after(9)), Refusal::Withdrawn(day(offset)));
    }
    assert_eq!(refusal("jam 2 @1", &bank, terms()), Refusal::Withdrawn(day(1)));
}

#[test]
fn an_item_that_was_withdrawn_unseen_can_have_another_day() {
    let bank = bank("tea 1 @0 withdrawn, jam 2 @1 withdrawn, ham 3 @2");
    assert_eq!(steps("jam 2 @20", &bank, after(9)), "Add 20 jam 2");
    assert_eq!(refusal("tea 1 @20", &bank, terms()), Refusal::Published(TODAY));
    assert_eq!(moved(&bank, 1, 5).unwrap(), "ham@2 jam@5");
    assert_eq!(moved(&bank, 0, 0).unwrap(), "tea@0 ham@2");
    assert_eq!([moved(&bank, 0, 5), moved(&bank, 1, 2)], [Err(Refusal::Published(TODAY)), Err(Refusal::Taken(day(2)))]);
}

#[test]
fn a_withdrawn_repeat_holds_no_price_back() {
    let bank = imported(&list("tea 1 @3 withdrawn"), &bank("tea 1 @-2, tea 1 @3"), terms());
    assert_eq!(refusal("tea 1 @4", &bank, terms()), Refusal::Published(day(-2)));
}

#[test]
fn a_former_name_or_price_in_the_list_does_not_undo_a_correction() {
    let mut bank = bank("tea 5 @-1, jam 2 @1");
    bank[0].wrong_prices = vec!["500".parse().unwrap()];
    (bank[1].name, bank[1].former_keys) = ("marmalade".into(), vec!["jam".into()]);
    assert_eq!(steps("JAM 2, tea 500", &bank, pruning()), "");
    assert_eq!(steps("jam 3, tea 500 @-1", &bank, terms()), "Edit 1 marmalade 3");
    assert_eq!(steps("Marmalade 2", &bank, terms()), "Edit 1 Marmalade 2");
}

#[test]
fn a_correction_cannot_turn_a_puzzle_into_a_published_one() {
    let bank = bank("tea 1 @-2, tee 1 @3, chai 5 @5");
    let correct = |offset, edit: &Edit| planner::correct(&bank, day(offset), edit, terms().now).map(|made| made.name);
    assert_eq!(correct(3, &named("TEA")), Err(Refusal::Published(day(-2))));
    assert_eq!(correct(5, &named("green tea")), Ok("green tea".into()));
    assert_eq!(correct(5, &named("chai $5")), Err(Refusal::Item(ItemError::HoldsPrice)));

    let returned = imported(&list("jam 9"), &crate::bank("jam 2 @-1"), terms());
    let cheaper = Edit { price: "2".parse().ok(), ..Edit::default() };
    assert_eq!(planner::correct(&returned, TODAY, &cheaper, terms().now), Err(Refusal::Published(day(-1))));
}

#[test]
fn a_name_is_corrected_on_the_days_of_its_item_and_of_no_likely_repeat() {
    let bank = bank("shirt 20 /S, shirt 20 /M, shirt 20 /S");
    let correction = planner::correct(&bank, TODAY, &named("tee"), terms().now).unwrap();
    assert_eq!(correction.dates, Some(vec![TODAY, day(2)]));
    let key = |offset| {
        correction.labels.iter().find(|label| label.date == day(offset)).map_or("tee s", |label| &label.item_key)
    };
    assert_eq!([key(0), key(1), key(2)], ["tee s"; 3]);
    assert_eq!(correction.labels.len(), 1);
}

#[test]
fn an_answer_that_a_correction_makes_telling_is_held() {
    let bank = bank("cofee 5 @-2, coffee 5 @3");
    let correction = planner::correct(&bank, day(-2), &named("coffee"), terms().now).unwrap();
    assert_eq!((correction.labels, bank[1].item_key()), (vec![], "coffee".into()));
}
