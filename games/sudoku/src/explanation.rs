//! Why a step holds, as facts. The wording makes a sentence of them.

use crate::{Cell, Cells, Digit, Digits, House, Houses};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Digits(Digits),
    Cells(Cells),
    /// One of these cells, or another.
    Either(Cells),
    Houses(Houses),
    Count(usize),
}

/// A line of the wording, with the facts for its placeholders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub line: &'static str,
    pub facts: Vec<(&'static str, Fact)>,
}

/// The same, borrowed, so that the grader pays nothing for reasons that it never reads.
pub(crate) type Reason<'a> = (&'static str, &'a [(&'static str, Fact)]);

/// `because!("line", digit, cell = other)` names each fact as its variable, or as given.
macro_rules! because {
    ($line:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        ($line, &[$((stringify!($name), $crate::Fact::from(because!(@value $name $($value)?)))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use because;

impl From<Reason<'_>> for Explanation {
    fn from((line, facts): Reason) -> Self {
        Self { line, facts: facts.into() }
    }
}

macro_rules! facts {
    ($($variant:ident from $($source:ty),+;)+) => {$($(
        impl From<$source> for Fact {
            fn from(source: $source) -> Self {
                Self::$variant(source.into())
            }
        }
    )+)+};
}

facts! {
    Digits from Digit, Digits;
    Cells from Cell, Cells;
    Houses from House, Houses;
}
