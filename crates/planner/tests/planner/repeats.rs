use planner::Refusal;

use crate::*;

#[test]
fn a_published_price_is_never_scheduled_again() {
    let bank = bank("tea 100 @-2, jam 2 @-1, jam 2 @3");
    for rows in ["tea 100 @4", "tea 100, tea 100", "tea 105.26", "tea 95.24"] {
        assert_eq!(refusal(rows, &bank, terms()), Refusal::Published(day(-2)), "{rows}");
    }
    assert_eq!(planner::import(&list("tea 100"), &bank, terms()).unwrap().played, 1);
    assert_eq!(steps("tea 100 @-5, jam 2, jam 2, jam 2 @9", &bank, terms()), "Add -5 tea 100, Add 9 jam 2");
}

#[test]
fn an_item_returns_once_its_published_price_would_lose_and_its_old_answer_stays_up() {
    let before = bank("tea 100 @-2, jam 2");
    assert_eq!(steps("tea 95.23", &before, terms()), "Add 1 tea 95");
    let bank = imported(&list("tea 105.27"), &before, terms());
    assert_eq!((bank.len(), is_held(&bank, -2)), (3, false));
    assert_eq!(steps("tea 105.27", &bank, terms()), "");
    assert_eq!(refusal("tea 101", &bank, terms()), Refusal::Published(day(-2)));
    assert_eq!(steps("tea 105.27", &bank, after(5)), "");
}

#[test]
fn another_spelling_does_not_bring_a_published_price_back() {
    let bank = bank("Crème 3 @-3, Stone-ground_grits 6.49 /2_lb @-2 aa.jpg, biscuits 2 @-1 bb.jpg");
    assert_eq!(steps("Cre\u{300}me 3, STONE_GROUND_GRITS_2lb 6.49", &bank, terms()), "");
    for (rows, played) in [
        ("Stone-ground_grits 6.49 /2_lb aa.jpg, Stone_ground_grits 6.49 /2_lbs aa.jpg", -2),
        ("Stoneground_grits 6.50 /32_oz", -2),
        ("shortbread 2 bb.jpg", -1),
        ("biscuits 2 #new-sku /200_g", -1),
    ] {
        assert_eq!(refusal(rows, &bank, terms()), Refusal::Published(day(played)), "{rows}");
    }
}

#[test]
fn likely_repeats_that_are_both_listed_are_both_scheduled_and_the_earlier_is_held() {
    let bank = bank("grits 6.49 /2_lb, corn 6.49 aa.jpg, grits 6.50 /2_lbs, maize 6.49 aa.jpg, grits 20 /10_lb");
    assert_eq!([0, 1, 2, 3].map(|offset| is_held(&bank, offset)), [true, true, false, false]);
    assert!(is_held(&imported(&list("maize 6.49 bb.jpg"), &bank, after(2)), 1), "a new photo frees no answer");
}

#[test]
fn an_item_that_was_renamed_only_in_the_list_is_not_scheduled_twice() {
    let bank = bank("tea 1, walnuts 7 aa.jpg");
    assert!(matches!(refusal("wallnuts 7 aa.jpg", &bank, terms()), Refusal::Renamed(date, _) if date == day(1)));
    assert_eq!(steps("wallnuts 7 aa.jpg", &bank, pruning()), "Replace 1 wallnuts 7 upload");
    assert_eq!(steps("walnuts 7, wallnuts 7 aa.jpg", &bank, terms()), "Add 2 wallnuts 7 upload");
}

#[test]
fn different_items_at_one_price_are_imported() {
    let played = "Greek_chicken_pita 7 @-3 aa.jpg, vitamin-c 4 @-2, rice 2 /1_kg @-1";
    let others = "Greek_chicken_wrap 7 bb.jpg, vitamin-d 4, rice 3.80 /2_kg";
    assert_eq!(imported(&list(others), &bank(played), terms()).len(), 6);

    let bank = bank("fig 6 @-3 none.jpg, oil 6 @-2 none.jpg, ham 6 @-1 none.jpg, jam 6 none.jpg");
    assert!(!is_held(&bank, -3));
    assert_eq!(steps("egg 6 none.jpg", &bank, terms()), "Add 1 egg 6 upload");
}

#[test]
fn keys_that_the_first_release_stored_still_match() {
    let mut bank = bank("Crème 3 @-2, Rye_loaf 4 /750_g @1, Stone-ground_grits 6 @2");
    (bank[0].name, bank[0].item_key) = ("Cre\u{300}me".into(), Some("cre\u{300}me".into()));
    bank[1].former_keys = vec!["rye-lofe 750g".into()];
    bank[2].item_key = Some("stone-ground grits".into());
    let rows = list("Crème 3 @-2, Rye-lofe 4 /750g, Stone-ground_grits 6");
    let plan = planner::import(&rows, &bank, pruning()).unwrap();
    assert_eq!((plan.changes(), plan.unchanged), (vec![], 3));
    assert!(is_held(&imported(&list("Stone_ground_grits 6 @2, Stone_ground_grits 6 @9"), &bank, terms()), 2));
}

#[test]
fn an_answer_that_gives_away_a_scheduled_puzzle_is_taken_back() {
    let mut before = bank("Crème 3 @-2, other 3 @4");
    (before[1].name, before[1].item_key) = ("Cre\u{300}me".into(), Some("cre\u{300}me".into()));
    assert!(!is_held(&before, -2));
    assert!(is_held(&imported(&list("tea 1"), &before, terms()), -2));
}
