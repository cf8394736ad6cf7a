//! How far off a day's first guesses were, as percentages of the price.
//!
//! People open with round numbers, so these would give a price away. Only someone who knows it may see them.

use std::collections::BTreeMap;

use rules::Cents;
use serde::{Deserialize, Serialize};

/// Up to each percentage, the step to which a miss is rounded up. A larger miss counts as the last.
const STEPS: [(u64, u64); 3] = [(50, 1), (200, 5), (1000, 50)];

/// How many first guesses had each [miss](FirstGuesses::miss).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FirstGuesses(pub BTreeMap<i32, u32>);

fn step_at(percent: u64) -> u64 {
    STEPS.iter().find(|(until, _)| percent <= *until).map_or(1, |(_, step)| *step)
}

impl FirstGuesses {
    /// By how many percent `guess` is off, rounded away from the price. It is negative for a guess that is too low.
    pub fn miss(guess: Cents, price: Cents) -> i32 {
        let [.., (most, _)] = STEPS;
        let percent = (100 * guess.get().abs_diff(price.get())).div_ceil(price.get()).min(most);
        let rounded = percent.next_multiple_of(step_at(percent)) as i32;
        if guess < price { -rounded } else { rounded }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each miss with its count, the closest first, and with nothing to say which way people erred.
    pub fn distances(&self) -> Vec<(u32, u32)> {
        let mut counts = BTreeMap::<_, u32>::new();
        for (miss, count) in &self.0 {
            counts.entry(miss.unsigned_abs()).and_modify(|sum| *sum = sum.saturating_add(*count)).or_insert(*count);
        }
        counts.into_iter().collect()
    }

    /// The middle first guess, to two figures, as the steps allow no more.
    pub fn typical(&self, price: Cents) -> Option<Cents> {
        let half = self.0.values().map(|count| u64::from(*count)).sum::<u64>().div_ceil(2);
        let mut seen = 0;
        let (miss, _) = self.0.iter().find(|(_, count)| {
            seen += u64::from(**count);
            seen >= half
        })?;
        let middle = f64::from(*miss) - f64::from(miss.signum()) * step_at(miss.unsigned_abs().into()) as f64 / 2.0;
        let cents = (price.get() as f64 * (1.0 + middle / 100.0)).max(1.0);
        let unit = 10_f64.powf((cents.log10().floor() - 1.0).max(0.0));
        Cents::try_from(((cents / unit).round() * unit) as u64).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cents(value: u64) -> Cents {
        value.try_into().unwrap()
    }

    #[test]
    fn a_miss_is_rounded_away_from_the_price() {
        let misses = [1000, 1001, 880, 1, 1501, 3001].map(|guess| FirstGuesses::miss(cents(guess), cents(1000)));
        assert_eq!(misses, [0, 1, -12, -100, 55, 250]);
        assert_eq!(FirstGuesses::miss(Cents::MAX, Cents::MIN), 1000);
    }

    #[test]
    fn the_typical_guess_is_the_middle_one() {
        let guesses = FirstGuesses([(-50, 2), (-20, 2), (20, 1), (1000, 2)].into());
        assert_eq!(guesses.typical(cents(20_000)), Some(cents(16_000)));
        assert_eq!(guesses.distances(), [(20, 3), (50, 2), (1000, 2)]);
        assert_eq!(FirstGuesses::default().typical(cents(5)), None);
    }
}
