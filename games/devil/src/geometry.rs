//! Boxes, in the units of [`crate::tuning`].

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub left: i32,
    pub right: i32,
}

impl Span {
    pub const fn new(left: i32, width: i32) -> Self {
        Self { left, right: left + width }
    }

    pub const fn middle(self) -> i32 {
        (self.left + self.right) / 2
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right
    }

    #[must_use]
    pub const fn widened(self, margin: i32) -> Self {
        Self { left: self.left - margin, right: self.right + margin }
    }

    pub const fn between(self, top: i32, bottom: i32) -> Rect {
        Rect { left: self.left, top, right: self.right, bottom }
    }
}

/// Boxes that only touch do not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub const fn span(self) -> Span {
        Span { left: self.left, right: self.right }
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.span().overlaps(other.span()) && self.top < other.bottom && other.top < self.bottom
    }

    #[must_use]
    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self { left: self.left + dx, top: self.top + dy, right: self.right + dx, bottom: self.bottom + dy }
    }
}
