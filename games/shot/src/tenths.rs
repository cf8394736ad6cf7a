use serde::Serialize;

/// Grams or seconds, as the scale shows them. Scoring sees only these, so it never disagrees with the display.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Tenths(pub u32);

impl Tenths {
    /// Rounds milligrams or milliseconds, halves up.
    pub const fn nearest(thousandths: u32) -> Self {
        Self(thousandths.saturating_add(50) / 100)
    }

    pub const fn distance(self, other: Self) -> Self {
        Self(self.0.abs_diff(other.0))
    }
}
