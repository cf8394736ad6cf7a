#![cfg(test)]

use dial_in::{Band, Field, GuessError, Mark, Recipe, SCHEDULE};
use rules::{Direction, PlayError, Round, Secret, Status};

const ANSWER: Recipe = recipe(18, 36, 28);

const fn recipe(dose: u8, r#yield: u8, time: u8) -> Recipe {
    Recipe { dose, r#yield, time }
}

fn practice_recipes() -> impl Iterator<Item = Recipe> {
    (0..800).map(|days| Recipe::practice(SCHEDULE.first_day().plus(days)))
}

/// Every dose and yield that can be dealt.
fn cups() -> impl Iterator<Item = (u8, u8)> {
    (15..=22_u8).flat_map(|dose| ((3 * dose).div_ceil(2)..=3 * dose).map(move |out| (dose, out)))
}

fn is_dealable(Recipe { dose, r#yield, time }: Recipe) -> bool {
    cups().any(|cup| cup == (dose, r#yield)) && (20..=40).contains(&time)
}

#[test]
fn practice_matches_the_vectors() {
    let vectors: serde_json::Value = serde_json::from_str(include_str!("recipes.json")).unwrap();
    let vectors = vectors["recipes"].as_array().unwrap();
    assert_eq!(vectors.len(), 24);
    for vector in vectors {
        let date = vector["date"].as_str().unwrap().parse().unwrap();
        assert_eq!(Recipe::practice(date), serde_json::from_value(vector.clone()).unwrap(), "{date}");
    }
}

#[test]
fn recipes_stay_in_bounds_for_800_days_and_at_the_extreme_draws() {
    assert!(practice_recipes().all(is_dealable));
    for dose in (0..8).map(|eighth| eighth << 29).chain([u32::MAX]) {
        assert!([0, u32::MAX].into_iter().all(|edge| is_dealable(Recipe::from_draws([dose, edge, edge]))));
    }
    assert_eq!(Recipe::from_draws([0; 3]), recipe(15, 23, 20));
    assert_eq!(Recipe::from_draws([u32::MAX; 3]), recipe(22, 66, 40));
}

#[test]
fn most_recipes_are_near_one_to_two() {
    let near = |recipe: &Recipe| (f64::from(recipe.r#yield) / f64::from(recipe.dose) - 2.0).abs() <= 0.35;
    let count = practice_recipes().filter(near).count();
    // A flat ratio would give 47%.
    assert!(count > 800 * 60 / 100, "{count} of 800");
}

#[test]
fn each_tolerance_includes_its_edge_on_both_sides() {
    use {Band::*, Direction::*};
    let marks = [(Far, Higher), (Close, Higher), (Exact, None), (Close, Lower), (Far, Lower)];
    let guesses = [(16, 32, 24), (17, 33, 25), (18, 36, 28), (19, 39, 31), (20, 40, 32)];
    for ((dose, out, time), (band, direction)) in guesses.into_iter().zip(marks) {
        assert_eq!(ANSWER.judge(recipe(dose, 36, 28)).dose, Mark { guess: dose, band, direction });
        assert_eq!(ANSWER.judge(recipe(18, out, 28)).r#yield, Mark { guess: out, band, direction });
        assert_eq!(ANSWER.judge(recipe(18, 36, time)).time, Mark { guess: time, band, direction });
    }
}

#[test]
fn only_all_three_exact_wins() {
    let mut round = Round::replay(ANSWER, &[recipe(17, 36, 28), recipe(18, 37, 28), recipe(18, 36, 29)]).unwrap();
    assert_eq!(round.play(recipe(17, 36, 28)), Err(PlayError::Repeated));
    assert_eq!(round.play(ANSWER).unwrap().hint, None);
    assert_eq!(round.status(), Status::Won);
}

#[test]
fn the_ratio_hint_steps_just_past_each_edge() {
    let steps = |out| recipe(20, 40, 28).judge(recipe(20, out, 30)).hint.unwrap().ratio;
    assert_eq!(
        [29, 30, 35, 36, 38, 39, 40, 41, 42, 44, 45, 50, 51].map(steps),
        [3, 2, 2, 1, 1, 0, 0, 0, -1, -1, -2, -2, -3]
    );
}

#[test]
fn every_hint_is_true_of_its_guess() {
    let guesses = Field::Dose.guesses().flat_map(|dose| Field::Yield.guesses().map(move |out| (dose, out)));
    for ((dose, out), (answer_dose, answer_out)) in guesses.flat_map(|guess| cups().map(move |cup| (guess, cup))) {
        let ratio = (u32::from(answer_out) * u32::from(dose)).cmp(&(u32::from(out) * u32::from(answer_dose)));
        for time in [27, 28, 29] {
            let Some(hint) = recipe(answer_dose, answer_out, 28).judge(recipe(dose, out, time)).hint else { continue };
            let holds = match hint.taste {
                "syrup" | "strong" | "bit_strong" => ratio.is_gt(),
                "dishwater" | "thin" | "bit_thin" => ratio.is_lt(),
                "sour" => time < 28,
                "bitter" => time > 28,
                "small" => time == 28 && answer_dose > dose && answer_out > out,
                "large" => time == 28 && answer_dose < dose && answer_out < out,
                "nearly" => time == 28 && answer_dose == dose && answer_out.abs_diff(out) == 1,
                _ => false,
            };
            assert!(holds, "{dose}/{out}/{time} at {answer_dose}/{answer_out}/28: {}", hint.taste);
        }
    }
}

#[test]
fn halving_each_range_finds_every_recipe_in_six() {
    for answer in cups().flat_map(|(dose, out)| (20..=40).map(move |time| recipe(dose, out, time))) {
        let mut ranges = [(15, 22), (23, 66), (20, 40)];
        let mut round = Round::new(answer);
        while round.status() == Status::Playing {
            let [dose, out, time] = ranges.map(|(low, high)| u8::midpoint(low, high));
            let feedback = round.play(recipe(dose, out, time)).unwrap();
            for ((low, high), mark) in ranges.iter_mut().zip([feedback.dose, feedback.r#yield, feedback.time]) {
                match mark.direction {
                    Direction::Higher => *low = mark.guess + 1,
                    Direction::Lower => *high = mark.guess - 1,
                    Direction::None => {}
                }
            }
        }
        assert_eq!(round.status(), Status::Won, "{answer:?}");
    }
}

#[test]
fn a_guess_is_whole_and_in_range() {
    assert_eq!(Recipe::guess(10.0, 15.0, 10.0), Ok(recipe(10, 15, 10)));
    assert_eq!(Recipe::guess(30.0, 90.0, 60.0), Ok(recipe(30, 90, 60)));
    for dose in [9.0, 31.0, 18.5, -18.0, 274.0, f64::NAN, f64::INFINITY] {
        assert_eq!(Recipe::guess(dose, 36.0, 28.0), Err(GuessError(Field::Dose)));
    }
    assert_eq!([14.0, 91.0].map(|out| Recipe::guess(18.0, out, 28.0)), [Err(GuessError(Field::Yield)); 2]);
    assert_eq!([9.0, 61.0].map(|time| Recipe::guess(18.0, 36.0, time)), [Err(GuessError(Field::Time)); 2]);
}

#[test]
fn only_squares_are_shared() {
    let round = Round::replay(ANSWER, &[recipe(17, 50, 28), ANSWER]).unwrap();
    assert_eq!(dial_in::share_rows(&round), "🟨⬛🟩\n🟩🟩🟩\n");
}
