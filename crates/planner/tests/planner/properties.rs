use chance::Rng;
use planner::{List, Order, Terms};
use protocol::Puzzle;

use crate::*;

/// Unless `shares_photos`, no two items have the same one.
fn random_list(rng: &mut Rng, shares_photos: bool) -> List {
    let mut days: Vec<_> = (-4..9).collect();
    rng.shuffle(&mut days);
    let has_skus = rng.below(3) == 0;
    let row = |day| {
        let name = rng.pick(&["tea", "TEA", "jam", "ham", "oil", "walnut", "wallnut"]).unwrap();
        let owner = if shares_photos { String::new() } else { name.to_lowercase() };
        let image = rng.pick(&["", "", "*a.jpg", "*b.jpg", "http://x/*"]).unwrap().replace('*', &owner);
        let sku = if has_skus { format!("#{}", name.to_lowercase()) } else { String::new() };
        let date = if rng.below(3) == 0 { format!("@{day}") } else { String::new() };
        format!("{name} {} {image} {sku} {date}", rng.between(1, 2))
    };
    list(&days.into_iter().take(7).map(row).collect::<Vec<_>>().join(","))
}

/// Runs `check` on a bank, a list, the terms of its import and the bank after it.
fn for_random_imports(seed: &str, shares_photos: bool, check: impl Fn(&[Puzzle], List, Terms, &[Puzzle], &mut Rng)) {
    let mut rng = Rng::from_text(seed);
    for _ in 0..1500 {
        let before = imported(&random_list(&mut rng, shares_photos), &[], terms());
        let terms = Terms { prune: rng.below(2) == 0, order: Order::Shuffled("secret"), ..after(rng.between(0, 3)) };
        let list = random_list(&mut rng, shares_photos);
        let after = imported(&list, &before, terms);
        check(&before, list, terms, &after, &mut rng);
    }
}

#[test]
fn an_import_spares_frozen_days_and_without_pruning_loses_no_item() {
    for_random_imports("losses", true, |before, _, terms, after, _| {
        let facts = |puzzle: &Puzzle| (puzzle.date, puzzle.name.clone(), puzzle.price_cents);
        let days_of = |bank: &[Puzzle], key: &str| bank.iter().filter(|puzzle| puzzle.name_key() == key).count();
        for puzzle in before {
            assert!(!terms.now.is_frozen(puzzle.date) || after.iter().any(|kept| facts(kept) == facts(puzzle)));
            assert!(terms.prune || days_of(after, &puzzle.name_key()) >= days_of(before, &puzzle.name_key()));
        }
    });
}

#[test]
fn no_answer_that_is_out_wins_a_puzzle_to_come() {
    for_random_imports("leaks", true, |_, _, terms, after, _| {
        let (past, upcoming): (Vec<_>, Vec<_>) = after.iter().partition(|puzzle| terms.now.is_over(puzzle.date));
        for out in past.iter().filter(|past| upcoming.iter().all(|puzzle| puzzle.item_key != past.item_key)) {
            let is_given_away =
                |puzzle: &&Puzzle| (puzzle.name_key(), puzzle.price_cents) == (out.name_key(), out.price_cents);
            assert!(!upcoming.iter().any(is_given_away), "{after:#?}");
        }
    });
}

fn assert_settled(mut list: List, bank: &[Puzzle], terms: Terms, rng: &mut Rng) {
    rng.shuffle(&mut list.rows);
    (1..).zip(&mut list.rows).for_each(|(line, row)| row.line = line);
    assert_eq!(planner::import(&list, bank, terms).unwrap().changes(), [], "{:?}\n{bank:?}", list.rows);
}

#[test]
fn a_second_import_in_any_order_changes_nothing() {
    for_random_imports("again", false, |_, list, terms, after, rng| assert_settled(list, after, terms, rng));
}

/// A row that is left out for another item's photo may get in once the same import has changed that photo.
#[test]
fn with_shared_photos_a_second_import_of_a_list_that_went_in_whole_changes_nothing() {
    for_random_imports("shared", true, |before, list, terms, after, rng| {
        if planner::import(&list, before, terms).unwrap().left_out.is_empty() {
            assert_settled(list, after, terms, rng);
        }
    });
}
