//! Seeded property tests, and the edges that the vectors leave out.
#![cfg(test)]
#![expect(clippy::disallowed_methods, reason = "the shorthand for UTC is tested here")]

use chance::Rng;
use rollover_rules::*;

fn cents(value: u64) -> Cents {
    value.try_into().unwrap()
}

/// Small amounts as often as large ones.
fn any_price(rng: &mut Rng) -> Cents {
    let digits = rng.between(1, 12) as u32;
    cents(1 + rng.next_u64() % (10_u64.pow(digits) - 1))
}

#[test]
fn the_winning_range_is_exactly_what_wins() {
    let mut rng = Rng::new(1);
    for price in (0..20_000).map(|_| any_price(&mut rng)).chain([Cents::MIN, Cents::MAX]) {
        let WinningRange { min_cents, max_cents } = winning_range(price);
        let wins = |guess: u64| Cents::try_from(guess).is_ok_and(|guess| judge(guess, price).band == Band::Win);
        assert!(wins(min_cents.get()) && wins(max_cents.get()), "{price}");
        assert!(!wins(min_cents.get() - 1) && !wins(max_cents.get() + 1), "{price}");
    }
}

#[test]
fn every_written_price_reads_back() {
    let mut rng = Rng::new(2);
    for price in (0..5_000).map(|_| any_price(&mut rng)) {
        let english = Currency::USD.format(price);
        let german = english.replace(',', "_").replace('.', ",").replace('_', ".");
        let swiss = "chf".parse::<Currency>().unwrap().format(price).replace(',', "’");
        for text in [&price.to_string(), &english, &german, &swiss] {
            assert_eq!(text.parse(), Ok(price), "{text}");
        }
        assert_eq!(Cents::parse_with(&german, DecimalMark::Comma), Ok(price));
    }
}

#[test]
fn an_accepted_price_keeps_every_digit_typed() {
    let alphabet: Vec<char> = "0123456789.,., $€'-e\u{a0}½".chars().collect();
    let mut rng = Rng::new(3);
    let significant = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "").trim_matches('0').to_owned();
    let mut accepted = 0;
    for _ in 0..50_000 {
        let text: String = (0..rng.below(10)).map(|_| rng.pick(&alphabet).unwrap()).collect();
        if let Ok(price) = text.parse::<Cents>() {
            assert_eq!(significant(&text), significant(&price.to_string()), "{text:?}");
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn prices_at_the_edges_of_convention() {
    for (typed, read) in [
        ("1,29,999", Ok(cents(12_999_900))),
        ("٥٫٩٩", Ok(cents(599))),
        ("５．９９", Ok(cents(599))),
        ("5,99 €", Ok(cents(599))),
        ("0,299", Err(PriceError::TooPrecise)),
        ("1.2999", Err(PriceError::TooPrecise)),
        ("$5$", Err(PriceError::Unreadable)),
        ("5x", Err(PriceError::Unreadable)),
        ("99999999999999999999999", Err(PriceError::TooLarge)),
    ] {
        assert_eq!(typed.parse(), read, "{typed}");
    }
    assert_eq!(Cents::parse_with("1,299", DecimalMark::Comma), Err(PriceError::TooPrecise));
    assert_eq!(Cents::parse_with("5,99", DecimalMark::Point), Err(PriceError::Unreadable));
}

#[test]
fn a_guess_is_read_as_the_sites_players_type_it() {
    use DecimalMark::{Comma, Point};
    for (typed, mark, decimals, read) in [
        ("1.200", Comma, 2, Ok(120_000)),
        ("4,99 €", Comma, 2, Ok(499)),
        ("4.99", Comma, 2, Ok(499)),
        ("1,- €", Comma, 2, Ok(100)),
        ("89.–", Point, 2, Ok(8_900)),
        ("Fr. 49.90", Point, 2, Ok(4_990)),
        ("Rs.1,299/-", Point, 2, Ok(129_900)),
        ("１６。５", Point, 2, Ok(1_650)),
        ("1.5万", Point, 0, Ok(15_000)),
        ("1万2800円", Point, 0, Ok(12_800)),
        ("12,800円", Point, 0, Ok(12_800)),
        ("850k", Point, 2, Ok(85_000_000)),
        ("1.2m", Point, 2, Ok(120_000_000)),
        ("1,2m", Comma, 2, Ok(120_000_000)),
        ("1.250", Point, 3, Ok(1_250)),
        ("999999999999", Point, 0, Ok(999_999_999_999)),
        ("1000000000000", Point, 0, Err(PriceError::TooLarge)),
        ("16.5", Point, 0, Err(PriceError::TooPrecise)),
        ("1.200", Point, 2, Err(PriceError::Ambiguous)),
        ("1,200", Comma, 2, Err(PriceError::Ambiguous)),
    ] {
        assert_eq!(Cents::parse_typed(typed, mark, decimals).map(Cents::get), read, "{typed}");
    }
}

#[test]
fn a_currency_has_its_own_decimals() {
    let decimals = ["JPY", "usd", "KWD", "HRK", "ABC"].map(|code| code.parse().map(Currency::decimals).ok());
    assert_eq!(decimals, [Some(0), Some(2), Some(3), Some(2), None]);
}

#[test]
fn under_twenty_of_the_smallest_coin_only_the_price_itself_wins() {
    let range = |price| winning_range(cents(price));
    assert!((1..20).all(|price| (range(price).min_cents, range(price).max_cents) == (cents(price), cents(price))));
    assert_eq!((range(20).min_cents, range(20).max_cents), (cents(19), cents(21)));
}

#[test]
fn a_round_ends_once_and_hides_its_answer_until_then() {
    let mut rng = Rng::new(4);
    for _ in 0..2_000 {
        let price = cents(1 + rng.next_u64() % 40);
        let mut round = Round::new(price);
        while round.status() == Status::Playing {
            assert_eq!(round.answer(), None);
            let (before, guess) = (round.guesses().to_vec(), cents(1 + rng.next_u64() % 40));
            assert_eq!(round.play(guess).is_err(), before.contains(&guess));
            assert_eq!(round.guesses().len(), before.len() + usize::from(!before.contains(&guess)));
        }
        assert_eq!(round.answer(), Some(&price));
        assert_eq!(round.play(cents(99)), Err(PlayError::Finished));
        assert_eq!(Round::replay(price, round.guesses()).unwrap().feedback(), round.feedback());
    }
}

#[test]
fn instants_read_back_and_days_close_when_they_are_over() {
    let mut rng = Rng::new(5);
    for _ in 0..20_000 {
        let now = Timestamp::from_millis((rng.next_u64() % 8_000_000_000_000) as i64);
        let day = now.day();
        assert_eq!(now.to_string().parse(), Ok(now));
        assert_eq!(day.to_string().parse(), Ok(day));
        assert!(day.is_over(day.closes_at()) && !day.is_over(day.closes_at().plus_millis(-1)));
        let freeze = day.start().plus_minutes(-10);
        assert!(day.is_frozen(freeze) && !day.is_frozen(freeze.plus_millis(-1)));
    }
    assert_eq!("2026-10-15".parse::<Day>().unwrap().weekday(), 3);
}

#[test]
fn a_date_has_one_spelling() {
    for text in ["2026-2-3", "2026-02-30", "2026/02/03", "+026-02-03", "dddd-dd-dd", "2026-02-03 ", ""] {
        assert_eq!(text.parse::<Day>(), Err(DateError), "{text}");
    }
    for text in ["2026-10-15T24:00:00.000Z", "2026-10-15T12:00:00Z", "2026-10-15T12:00:60.000Z"] {
        assert_eq!(text.parse::<Timestamp>(), Err(DateError), "{text}");
    }
}
