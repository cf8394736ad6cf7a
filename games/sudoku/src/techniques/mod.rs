//! The ladder of techniques, simplest first, with a file for each family.
//!
//! A finder reports every instance of its pattern that makes progress, and favours no digit, line or direction. With
//! each goes its reason.

mod fish;
mod intersections;
mod links;
mod singles;
mod subsets;
mod uniqueness;
mod wings;

use crate::{Cell, Cells, Digit, Digits, Level, explanation::Reason, geometry::Houses, position::Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Place(Digit, Cell),
    /// Rules every one of the digits out of every one of the cells.
    Remove(Digits, Cells),
}

/// One deduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The rows, columns and boxes to look at.
    pub area: Cells,
    /// The cells that the argument rests on.
    pub pattern: Cells,
    /// The digits that matter in `pattern`.
    pub digits: Digits,
    pub effect: Effect,
}

impl Step {
    fn new(houses: impl Into<Houses>, pattern: Cells, digits: impl Into<Digits>, effect: Effect) -> Self {
        Self { area: houses.into().cells(), pattern, digits: digits.into(), effect }
    }

    /// The cells that it changes.
    pub fn targets(&self) -> Cells {
        match self.effect {
            Effect::Place(_, cell) => cell.into(),
            Effect::Remove(_, cells) => cells,
        }
    }

    /// Every cell that it speaks of.
    pub fn cells(&self) -> Cells {
        self.area | self.pattern | self.targets()
    }
}

/// Takes a step and the reason for it.
type Report<'a> = &'a mut dyn FnMut(Step, Reason);

macro_rules! ladder {
    ($($level:ident { $($technique:ident $name:literal $find:path,)+ })+) => {
        /// Ordered from the simplest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($($technique,)+)+
        }

        impl Technique {
            pub fn ladder() -> impl Iterator<Item = Self> {
                [$($(Self::$technique,)+)+].into_iter()
            }

            pub const fn level(self) -> Level {
                match self {
                    $($(Self::$technique)|+ => Level::$level,)+
                }
            }

            pub const fn name(self) -> &'static str {
                match self {
                    $($(Self::$technique => $name,)+)+
                }
            }

            pub(crate) fn find(self, position: &Position, report: Report) {
                match self {
                    $($(Self::$technique => $find(position, report),)+)+
                }
            }
        }
    };
}

ladder! {
    Quick {
        LastCell "Last cell" singles::last_cell,
        BoxSingle "Hidden single in a box" singles::hidden_in_box,
    }
    Easy {
        LineSingle "Hidden single in a line" singles::hidden_in_line,
        NakedSingle "Naked single" singles::naked,
    }
    Normal {
        Pointing "Pointing" intersections::pointing,
        Claiming "Claiming" intersections::claiming,
        NakedPair "Naked pair" subsets::naked::<2>,
        HiddenPair "Hidden pair" subsets::hidden::<2>,
    }
    Hard {
        NakedTriple "Naked triple" subsets::naked::<3>,
        HiddenTriple "Hidden triple" subsets::hidden::<3>,
        XWing "X-wing" fish::find::<2>,
        Swordfish "Swordfish" fish::find::<3>,
        Skyscraper "Skyscraper" links::skyscraper,
        Kite "Two-string kite" links::kite,
    }
    Expert {
        XyWing "XY-wing" wings::xy,
        XyzWing "XYZ-wing" wings::xyz,
        WWing "W-wing" wings::w,
        EmptyRectangle "Empty rectangle" links::empty_rectangle,
        TurbotFish "Turbot fish" links::turbot_fish,
        UniqueRectangle "Unique rectangle" uniqueness::rectangle,
        NakedQuad "Naked quad" subsets::naked::<4>,
        Jellyfish "Jellyfish" fish::find::<4>,
        HiddenQuad "Hidden quad" subsets::hidden::<4>,
        Bug "Bivalue universal grave" uniqueness::grave,
    }
}
