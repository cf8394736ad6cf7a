//! A day's row, and the figures that follow from it.

use std::collections::BTreeMap;

use platform::db;
use rules::Day;
use serde::{Deserialize, Serialize};

use crate::Death;

pub const MARK_BYTES: usize = 5;
const MAX_SERVED_MARKS: usize = 2000;

/// How many clears had each value.
type Histogram = BTreeMap<u32, u32>;

#[derive(Default, Deserialize)]
pub struct Totals {
    players: u32,
    deaths: u64,
    #[serde(default)]
    marks: String,
    #[serde(deserialize_with = "db::json_column")]
    clears_by_deaths: Histogram,
    #[serde(deserialize_with = "db::json_column")]
    clears_by_tenths: Histogram,
}

/// The mean and the medians are of the games that were cleared, and null until one is.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    game_date: Day,
    players: u32,
    clears: u32,
    total_deaths: u64,
    mean_deaths: Option<f64>,
    median_deaths: Option<u32>,
    median_time_ms: Option<u32>,
}

#[derive(Serialize)]
pub struct Crowd {
    #[serde(flatten)]
    stats: Stats,
    marks: Vec<[u32; 2]>,
}

impl Totals {
    pub fn stats(&self, game_date: Day) -> Stats {
        let clears = self.clears_by_deaths.values().sum();
        let deaths: f64 = self.clears_by_deaths.iter().map(|(&deaths, &n)| f64::from(deaths) * f64::from(n)).sum();
        Stats {
            game_date,
            players: self.players,
            clears,
            total_deaths: self.deaths,
            mean_deaths: (clears > 0).then(|| deaths / f64::from(clears)),
            median_deaths: lower_median(&self.clears_by_deaths),
            median_time_ms: lower_median(&self.clears_by_tenths).map(|tenths| tenths * 100),
        }
    }

    /// With more marks than are served, those served are spread evenly through them.
    pub fn crowd(&self, date: Day) -> Crowd {
        let kept = self.marks.len() / MARK_BYTES;
        let served = kept.min(MAX_SERVED_MARKS);
        let mark = |n| {
            let digits = self.marks.get(n * kept / served * MARK_BYTES..)?.get(..MARK_BYTES)?;
            u32::from_str_radix(digits, 16).ok().map(|place| [place >> 8, place & 0xff])
        };
        Crowd { stats: self.stats(date), marks: (0..served).filter_map(mark).collect() }
    }
}

pub fn write_marks(deaths: &[Death]) -> String {
    deaths.iter().map(|death| format!("{:03x}{:02x}", death.x, death.y)).collect()
}

fn lower_median(histogram: &Histogram) -> Option<u32> {
    let half = histogram.values().sum::<u32>().div_ceil(2);
    let mut seen = 0;
    histogram.iter().find_map(|(&value, count)| {
        seen += count;
        (seen >= half).then_some(value)
    })
}

#[test]
fn the_median_is_that_of_the_sorted_values() {
    let mut rng = chance::Rng::new(25);
    for count in 0..200_usize {
        let mut values: Vec<u32> = (0..count).map(|_| rng.below(30)).collect();
        let mut histogram = Histogram::new();
        values.iter().for_each(|&value| *histogram.entry(value).or_default() += 1);
        values.sort_unstable();
        assert_eq!(lower_median(&histogram), values.get(count.saturating_sub(1) / 2).copied());
    }
}
