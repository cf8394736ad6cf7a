use std::fmt;

use rules::Day;

/// A calendar month, written `2026-10`.
#[derive(Clone, Copy)]
pub struct Month(Day);

impl Month {
    pub fn of(day: Day) -> Self {
        Self(day.plus(1 - day.ymd().2 as i32))
    }

    pub fn parse(text: &str) -> Option<Self> {
        format!("{text}-01").parse().ok().map(Self)
    }

    pub fn first_day(self) -> Day {
        self.0
    }

    pub fn last_day(self) -> Day {
        Self::of(self.0.plus(31)).0.plus(-1)
    }

    pub(crate) fn year(self) -> i32 {
        self.0.ymd().0
    }

    /// `October 2026`
    pub(crate) fn name(self) -> String {
        platform::words::date(self.0, "month")
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.year(), self.0.ymd().1)
    }
}

#[test]
fn a_month_knows_its_length() {
    let last = |text| Month::parse(text).map(|month| month.last_day().to_string());
    assert_eq!(last("2028-02").as_deref(), Some("2028-02-29"));
    assert_eq!(last("2026-12").as_deref(), Some("2026-12-31"));
    assert_eq!(last("2026-13"), None);
}
