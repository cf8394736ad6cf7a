use bank::Image;
use chance::Rng;
use protocol::Photo;
use rules::{Cents, Currency};

use super::*;

const TODAY: Day = Day::from_epoch_days(20_000);

fn terms() -> Terms {
    Terms { now: TODAY.start().plus_minutes(720), schedule: Schedule::starting(TODAY.plus(-10)), prune: false }
}

fn pruning() -> Terms {
    Terms { prune: true, ..terms() }
}

/// Rows as `name price [@day] [image]`, with days counted from today. An image is a link, or `digest.jpg`.
fn list(rows: &str) -> List {
    let mut list = List::default();
    for (line, text) in (1..).zip(rows.split(',').filter(|text| !text.is_empty())) {
        let words: Vec<_> = text.split_whitespace().collect();
        let day = words.iter().find_map(|word| word.strip_prefix('@')).map(|day| TODAY.plus(day.parse().unwrap()));
        let image = words.iter().find_map(|&word| match word.strip_suffix(".jpg") {
            Some(digest) => {
                list.files.insert(word.into(), PhotoFile { path: word.into(), digest: digest.into() });
                Some(Image::File(word.into()))
            }
            None => word.starts_with("http").then(|| Image::Url(word.into())),
        });
        list.rows.push(Row {
            line,
            name: words[0].into(),
            package: None,
            price: words[1].parse().unwrap(),
            currency: Currency::USD,
            image,
            source: None,
            slot: day.map_or(Slot::Any, Slot::Date),
            former_keys: Vec::new(),
            withdrawn: false,
        });
    }
    list
}

fn stored(digest: &str) -> Photo {
    Photo { version: "v".into(), width: 1, height: 1, digest: format!("resized-{digest}"), raw: false }
}

fn import(list: &List, bank: &[Puzzle], terms: Terms) -> Vec<Puzzle> {
    let mut plan = Plan::new(list, bank, terms).unwrap();
    for step in &mut plan.steps {
        if let Some(file) = step.upload {
            step.after.as_mut().unwrap().photo = Some(stored(&file.digest));
        }
    }
    plan.outcome(bank).into_iter().cloned().collect()
}

fn bank(rows: &str) -> Vec<Puzzle> {
    import(&list(rows), &[], terms())
}

/// The plan's steps as `Kind day [name price] [upload]`, then the reasons for what it leaves out.
fn plan(rows: &str, bank: &[Puzzle], terms: Terms) -> (String, Vec<Reason>) {
    let list = list(rows);
    let plan = Plan::new(&list, bank, terms).unwrap();
    let step = |step: &Step| {
        let after = step.after.as_ref().map(|after| format!(" {} {}", after.name, after.price_cents.get() / 100));
        let upload = if step.upload.is_some() { " upload" } else { "" };
        format!("{:?} {}{}{upload}", step.kind, step.date.days_since(TODAY), after.unwrap_or_default())
    };
    (plan.steps.iter().map(step).collect::<Vec<_>>().join(", "), plan.left_out.iter().map(|(_, why)| *why).collect())
}

fn steps(rows: &str, bank: &[Puzzle], terms: Terms) -> String {
    let (steps, left_out) = plan(rows, bank, terms);
    assert_eq!(left_out, []);
    steps
}

fn frozen(day: i32) -> Reason {
    Reason::Day(TODAY.plus(day), Refusal::Frozen)
}

#[test]
fn undated_rows_take_the_free_days_from_today_around_dated_ones() {
    let planned = steps("tea 1, jam 2, ham 3 @1, oil 4", &bank("egg 5 @2, fig 6 @-3"), terms());
    assert_eq!(planned, "Add 0 tea 1, Add 1 ham 3, Add 3 jam 2, Add 4 oil 4");
    assert_eq!(steps("tea 1", &[], Terms { schedule: Schedule::starting(TODAY.plus(5)), ..terms() }), "Add 5 tea 1");
}

#[test]
fn a_price_can_be_edited_until_ten_to_midnight() {
    let (bank, at) =
        (bank("tea 1, jam 2"), |millis| Terms { now: TODAY.plus(1).start().plus_millis(millis), ..terms() });
    assert_eq!(plan("jam 3, tea 4", &bank, at(-600_001)), ("Edit 1 jam 3".into(), vec![frozen(0)]));
    assert_eq!(plan("jam 3, oil 5 @0", &bank, at(-600_000)), (String::new(), vec![frozen(1), frozen(0)]));
}

#[test]
fn missing_items_stay_unless_pruned_and_then_their_days_are_free() {
    let bank = bank("egg 9 @-1, tea 1, jam 2, ham 3, oil 4");
    assert_eq!(steps("ham 3, fig 5", &bank, terms()), "Add 4 fig 5");
    assert_eq!(steps("ham 3, fig 5", &bank, pruning()), "Replace 1 fig 5, Remove 3");
}

#[test]
fn a_new_date_moves_an_item_and_an_undated_one_makes_way() {
    let bank = bank("tea 1, jam 2, ham 3");
    assert_eq!(steps("jam 2 @5", &bank, terms()), "Remove 1, Add 5 jam 2");
    assert_eq!(steps("jam 2 @2, ham 3", &bank, terms()), "Replace 1 ham 3, Replace 2 jam 2");
    assert_eq!(steps("jam 2, jam 2 @5", &bank, terms()), "Add 5 jam 2");
}

#[test]
fn a_row_that_is_left_out_costs_its_item_nothing() {
    let bank = bank("tea 1, jam 2, pie$7 3");
    assert_eq!(plan("jam 2 @0", &bank, terms()), (String::new(), vec![frozen(0)]));
    let gives_away = vec![Reason::Item(ItemError::HoldsPrice); 2];
    assert_eq!(plan("jam 2, pie$7 7, ham$8 8, oil 4", &bank, pruning()), ("Add 3 oil 4".into(), gives_away));
    assert_eq!(plan("jam 2 @2, pie$7 7", &bank, terms()).0, "");
    assert_eq!(plan("jam 2 @0, pie$7 3", &bank, pruning()), (String::new(), vec![frozen(0)]));
}

#[test]
fn a_swap_or_a_shift_across_the_freeze_neither_loses_an_item_nor_repeats_one() {
    let (bank, kept) = (bank("tea 1, jam 2, ham 3, oil 4"), |day| Reason::Kept(TODAY.plus(day)));
    assert_eq!(plan("jam 2 @0, tea 1 @1", &bank, terms()), (String::new(), vec![frozen(0), frozen(0)]));
    let earlier = "tea 1 @-1, jam 2 @0, ham 3 @1, oil 4 @2";
    assert_eq!(plan(earlier, &bank, pruning()), (String::new(), vec![frozen(0), frozen(0), kept(1), kept(2)]));
    let (later, left_out) = plan("fig 5 @0, tea 1 @1, jam 2 @2, ham 3 @3, oil 4 @4", &bank, terms());
    assert_eq!((&*later, left_out), ("Remove 1, Replace 2 jam 2, Replace 3 ham 3, Add 4 oil 4", vec![frozen(0); 2]));
    assert_eq!(steps("tea 1 @9", &bank, terms()), "Add 9 tea 1");
}

#[test]
fn a_new_name_does_not_publish_a_price_early() {
    let bank = bank("coffee 5 @-2, coffee 5 @3, biscuits 2 @-1 aa.jpg, walnuts 7 @4");
    let renamed = |day, rows| (String::new(), vec![Reason::Renamed(TODAY.plus(day)); rows]);
    assert_eq!(plan("arabica 5 @-2, arabica 5 @3, walnuts 7", &bank, pruning()), renamed(-2, 2));
    assert_eq!(plan("cofee 5 @3", &bank, terms()), renamed(3, 1));
    assert_eq!(plan("coffee 5 @-2, cofee 5 @3", &bank, terms()), renamed(3, 1));
    assert_eq!(plan("shortbread 2 aa.jpg", &bank, terms()), renamed(-1, 1));
    for respelt in ["buscuits", "biscuit", "bisquits", "bis-cuits", "bicsuits"] {
        assert_eq!(plan(&format!("{respelt} 2"), &bank, terms()), renamed(-1, 1), "{respelt}");
    }
    assert_eq!(plan("wallnuts 7", &bank, terms()), renamed(4, 1));

    let mut packaged = list("biscuits 2");
    packaged.rows[0].package = Some("200 g".into());
    assert_eq!(Plan::new(&packaged, &bank, terms()).unwrap().left_out[0].1, Reason::Renamed(TODAY.plus(-1)));
    let mut bank = bank;
    bank[1].package = Some("200 grams".into());
    assert_eq!(Plan::new(&packaged, &bank, terms()).unwrap().left_out[0].1, Reason::Renamed(TODAY.plus(-1)));
}

#[test]
fn an_item_that_would_leave_the_bank_is_renamed_in_place_with_its_photo() {
    let bank = bank("tea 1, walnuts 7 @4 aa.jpg");
    for (rows, terms) in [("wallnuts 7 @4", terms()), ("wallnuts 7", pruning())] {
        assert_eq!(steps(rows, &bank, terms), "Edit 4 wallnuts 7");
        assert_eq!(import(&list(rows), &bank, terms)[1].photo, Some(stored("aa")));
    }
    assert_eq!(steps("wallnuts 7, walnut 7", &bank, pruning()), "Add 1 wallnuts 7, Add 2 walnut 7, Remove 4");
}

#[test]
fn different_items_at_one_price_are_imported() {
    let mut bank = bank("walnuts 7, ham 3, bulb60w 4, vitamin-c 4, cells-aa 4, fig 6 aa.jpg, oil 6 aa.jpg, rice 2");
    bank[7].package = Some("1 kg".into());
    let mut others = list("rice 2, wallnuts 8, jam 3, bulb40w 4, vitamin-d 4, cells-aaa 4, egg 6 aa.jpg");
    others.rows[0].package = Some("2 kg".into());
    assert_eq!(import(&others, &bank, terms()).len(), 15);
    assert_eq!(steps("fig 6 aa.jpg, egg 6 aa.jpg", &bank, terms()), "Add 8 egg 6 upload");
    assert_eq!(steps("walnuts 7, wallnuts 7", &bank, terms()), "Add 8 wallnuts 7");
}

#[test]
fn a_published_price_is_never_scheduled_again() {
    let bank = bank("tea 1 @-2, jam 2 @-1, jam 2 @3");
    let published = vec![Reason::Published(TODAY.plus(-2))];
    assert_eq!(plan("tea 1 @4", &bank, terms()), (String::new(), published.clone()));
    assert_eq!(plan("tea 1, tea 1", &bank, terms()), (String::new(), published.clone()));
    assert_eq!(plan("tea 5", &bank, terms()), (String::new(), published));
    assert_eq!(Plan::new(&list("tea 1"), &bank, terms()).unwrap().played.len(), 1);
    assert_eq!(steps("tea 1 @-5, jam 2, jam 2 @9", &bank, terms()), "Add -5 tea 1, Add 9 jam 2");
}

#[test]
fn of_two_rows_for_one_item_the_edited_one_gets_the_open_day() {
    let bank = bank("tea 1, jam 2, tea 1");
    assert_eq!(steps("tea 7, tea 1", &bank, terms()), "Edit 2 tea 7");
    assert_eq!(steps("tea 1, jam 2", &bank, pruning()), "");
}

#[test]
fn a_former_name_matches_and_does_not_undo_the_correction() {
    let mut bank = bank("tea 1, jam 2");
    (bank[1].name, bank[1].former_keys) = ("marmalade".into(), vec!["jam".into()]);
    assert_eq!(steps("JAM 2", &bank, pruning()), "");
    assert_eq!(steps("jam 3", &bank, terms()), "Edit 1 marmalade 3");
    assert_eq!(steps("Marmalade 2", &bank, terms()), "Edit 1 Marmalade 2");
}

#[test]
fn a_withdrawn_day_stays_occupied() {
    let mut bank = bank("tea 1, jam 2");
    bank[1].withdrawn = true;
    let withdrawn = vec![Reason::Withdrawn(TODAY.plus(1))];
    assert_eq!(steps("jam 2, oil 3", &bank, pruning()), "Add 2 oil 3");
    assert_eq!(plan("oil 3 @1", &bank, pruning()), (String::new(), withdrawn.clone()));
    assert_eq!(plan("jam 4", &bank, terms()), (String::new(), withdrawn));
}

#[test]
fn a_withdrawn_repeat_holds_no_price_back() {
    let mut bank = bank("tea 1 @-2, tea 1 @3, jam 2 @4");
    bank[1].withdrawn = true;
    assert_eq!(plan("tea 1 @4, jam 2", &bank, terms()), (String::new(), vec![Reason::Published(TODAY.plus(-2))]));
}

#[test]
fn only_a_changed_photo_is_sent_and_a_frozen_day_takes_it() {
    let mut bank = bank("tea 1 aa.jpg, jam 2 bb.jpg, ham 3 http://x/ham");
    bank[2].photo = Some(stored("ham"));
    assert_eq!(steps("tea 1 aa.jpg, jam 2, ham 3 http://x/ham", &bank, terms()), "");
    assert_eq!(steps("tea 1 resized-aa.jpg, jam 2 @7 bb.jpg", &bank, terms()), "Remove 1, Add 7 jam 2");
    assert_eq!(steps("tea 1 cc.jpg, ham 3 http://x/new", &bank, terms()), "Photo 0 tea 1 upload, Photo 2 ham 3");
    assert_eq!(plan("tea 9 cc.jpg", &bank, terms()), ("Photo 0 tea 1 upload".into(), vec![frozen(0)]));
    assert_eq!(import(&list("ham 4 http://x/ham"), &bank, terms())[2].photo, Some(stored("ham")));
}

#[test]
fn impossible_days_are_named() {
    let mut twice = list("tea 1 @-10, jam 2");
    twice.rows[1].slot = Slot::Number(rules::PuzzleNumber::new(1).unwrap());
    let problems = Plan::new(&twice, &[], terms()).err().unwrap();
    assert_eq!(problems.to_string(), "row 2, column date: row 1 also asks for 2024-09-24");
    assert_eq!(plan("tea 1 @-11", &[], terms()).1, [Reason::Day(TODAY.plus(-11), Refusal::BeforeFirst)]);
}

fn random_list(rng: &mut Rng) -> List {
    let mut days: Vec<_> = (-4..9).collect();
    rng.shuffle(&mut days);
    let row = |day| {
        let name = rng.pick(&["tea", "TEA", "jam", "ham", "oil", "walnut", "wallnut"]).unwrap();
        let image = rng.pick(&["", "", "aa.jpg", "bb.jpg", "http://x/a"]).unwrap();
        format!(
            "{name} {} {image} {}",
            rng.between(1, 2),
            if rng.below(3) == 0 { format!("@{day}") } else { String::new() }
        )
    };
    list(&days.into_iter().take(7).map(row).collect::<Vec<_>>().join(","))
}

#[test]
fn any_import_spares_frozen_days_and_a_second_in_any_order_changes_nothing() {
    let mut rng = Rng::from_text("imports");
    for case in 0..3000 {
        let before = import(&random_list(&mut rng), &[], terms());
        let terms =
            Terms { now: terms().now.plus_minutes(rng.between(0, 3) * 1440), prune: rng.below(2) == 0, ..terms() };
        let mut list = random_list(&mut rng);
        let after = import(&list, &before, terms);

        let identity =
            |puzzle: &Puzzle| -> (Day, String, Cents) { (puzzle.date, puzzle.name.clone(), puzzle.price_cents) };
        for puzzle in before.iter().filter(|puzzle| puzzle.date.is_frozen(terms.now)) {
            assert!(after.iter().any(|kept| identity(kept) == identity(puzzle)), "case {case}");
        }
        rng.shuffle(&mut list.rows);
        (1..).zip(&mut list.rows).for_each(|(line, row)| row.line = line);
        assert_eq!(import(&list, &after, terms), after, "case {case}");
    }
}
