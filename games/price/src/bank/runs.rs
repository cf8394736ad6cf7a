//! Which days have a puzzle, as a few ranges rather than a row a day.

use rules::Day;
use serde::Deserialize;

/// First day, last day, and the day that must be over before their prices are shown, if it is a later one.
#[derive(Deserialize)]
pub struct Runs(Vec<(Day, Day, Option<Day>)>);

impl Runs {
    pub fn playable(&self) -> Days {
        Days::joining(self.0.iter().map(|&(first, last, _)| (first, last)))
    }

    /// The days whose price may be shown once `newest` is over.
    pub fn revealed(&self, newest: Day) -> Days {
        let open = self.0.iter().filter(|(first, _, held_until)| held_until.unwrap_or(*first) <= newest);
        Days::joining(open.map(|&(first, last, _)| (first, last.min(newest))))
    }
}

/// A set of days, as ascending inclusive ranges that do not touch.
#[derive(Debug, Default)]
pub struct Days(Vec<(Day, Day)>);

impl Days {
    fn joining(ranges: impl Iterator<Item = (Day, Day)>) -> Self {
        let mut joined: Vec<(Day, Day)> = Vec::new();
        for (first, last) in ranges {
            match joined.last_mut() {
                Some((_, end)) if end.plus(1) == first => *end = last,
                _ => joined.push((first, last)),
            }
        }
        Self(joined)
    }

    pub fn ranges(&self) -> &[(Day, Day)] {
        &self.0
    }

    /// The ranges of days that the set lacks, from its first day until `end`.
    pub fn gaps_before(&self, end: Day) -> Vec<(Day, Day)> {
        let starts = self.0.iter().skip(1).map(|range| range.0.min(end)).chain([end]);
        let gaps = self.0.iter().zip(starts).map(|(range, next)| (range.1.plus(1), next.plus(-1)));
        gaps.filter(|(first, last)| first <= last).collect()
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|&(first, last)| length(first, last)).sum()
    }

    pub fn first(&self) -> Option<Day> {
        self.0.first().map(|range| range.0)
    }

    pub fn last(&self) -> Option<Day> {
        self.0.last().map(|range| range.1)
    }

    pub fn nth(&self, mut index: u32) -> Option<Day> {
        for &(first, last) in &self.0 {
            match index.checked_sub(length(first, last)) {
                Some(rest) => index = rest,
                None => return Some(first.plus(index as i32)),
            }
        }
        None
    }

    pub fn before(&self, day: Day) -> Option<Day> {
        self.0.iter().rfind(|range| range.0 < day).map(|range| range.1.min(day.plus(-1)))
    }

    pub fn after(&self, day: Day) -> Option<Day> {
        self.0.iter().find(|range| range.1 > day).map(|range| range.0.max(day.plus(1)))
    }

    /// How many days in a row the set holds, from `day` on.
    pub fn streak_from(&self, day: Day) -> u32 {
        self.0.iter().find(|&&(first, last)| (first..=last).contains(&day)).map_or(0, |range| length(day, range.1))
    }

    pub fn contains(&self, day: Day) -> bool {
        self.streak_from(day) > 0
    }
}

fn length(first: Day, last: Day) -> u32 {
    last.days_since(first).unsigned_abs() + 1
}

#[test]
fn a_held_day_is_a_gap_until_its_repeat_is_over() {
    let day = Day::from_epoch_days;
    let runs = Runs(vec![(day(1), day(3), None), (day(4), day(4), Some(day(9))), (day(5), day(12), None)]);
    assert_eq!(runs.playable().streak_from(day(2)), 11);
    assert_eq!(runs.revealed(day(0)).count(), 0);
    assert_eq!(runs.revealed(day(9)).ranges(), [(day(1), day(9))]);

    let days = runs.revealed(day(8));
    assert_eq!(days.ranges(), [(day(1), day(3)), (day(5), day(8))]);
    assert_eq!(days.gaps_before(day(11)), [(day(4), day(4)), (day(9), day(10))]);
    assert_eq!(days.gaps_before(day(4)), []);
    assert_eq!([2, 3, 7].map(|index| days.nth(index)), [Some(day(3)), Some(day(5)), None]);
    assert_eq!((days.before(day(5)), days.after(day(3)), days.after(day(8))), (Some(day(3)), Some(day(5)), None));
}
