//! The five levels.

#![deny(clippy::indexing_slicing)]

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Quick,
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Quick, Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Quick => "Quick",
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
        }
    }

    /// The first character of this level's codes.
    pub const fn letter(self) -> char {
        match self {
            Self::Quick => 'Q',
            Self::Easy => 'E',
            Self::Normal => 'N',
            Self::Hard => 'H',
            Self::Expert => 'X',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.letter() == letter)
    }
}
