//! What to tell a player who is stuck: a mistake if there is one, else the simplest step from where they stand.

use std::fmt;

use crate::{Cell, Cells, Digit, Digits, Effect, Grid, Puzzle, Step, Technique, position::Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The digit in this cell is wrong.
    Erase(Cell),
    /// The player has crossed out this cell's true digit.
    Restore(Digit, Cell),
    Deduce(Technique, Step),
    /// No technique applies. Rarely, a sound move spoils a uniqueness pattern that the grader relied on.
    Reveal(Digit, Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub advice: Advice,
    pub sentence: String,
}

impl Advice {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Erase(_) => "A wrong digit",
            Self::Restore(..) => "A missing note",
            Self::Deduce(technique, _) => technique.name(),
            Self::Reveal(..) => "A free digit",
        }
    }
}

/// Says what to do, as in "Remove 4 and 7 from R2C5".
impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Erase(cell) => write!(f, "Erase {cell}"),
            Self::Restore(digit, cell) => write!(f, "Note {digit} in {cell} again"),
            Self::Reveal(digit, cell) | Self::Deduce(_, Step { effect: Effect::Place(digit, cell), .. }) => {
                write!(f, "Put {digit} in {cell}")
            }
            Self::Deduce(_, Step { effect: Effect::Remove(digits, cells), .. }) => {
                write!(f, "Remove {digits} from {cells}")
            }
        }
    }
}

impl Puzzle {
    /// `board` holds the givens and the player's digits, and `crossed_out` the candidates ruled out of each cell so
    /// far. There is no hint for a solved board.
    pub fn hint(&self, board: &Grid, crossed_out: &[Digits; 81]) -> Option<Hint> {
        self.mistake(board, crossed_out).or_else(|| {
            let mut position = Position::new(board);
            for cell in Cells::ALL.iter() {
                position.apply(Effect::Remove(crossed_out[cell.index()], cell.into()));
            }
            Technique::ladder().find_map(|technique| clearest(&position, technique)).or_else(|| self.reveal(&position))
        })
    }

    fn mistake(&self, board: &Grid, crossed_out: &[Digits; 81]) -> Option<Hint> {
        if let Some((cell, digit)) = board.filled().find(|&(cell, digit)| self.solution[cell] != Some(digit)) {
            return Some(Hint {
                advice: Advice::Erase(cell),
                sentence: format!("The {digit} in {cell} is not right."),
            });
        }
        let mut missing = self.solution.filled().filter(|&(cell, _)| board[cell].is_none());
        let (cell, digit) = missing.find(|&(cell, digit)| crossed_out[cell.index()].contains(digit))?;
        let sentence = format!("You crossed out {digit} in {cell}, but nothing rules it out.");
        Some(Hint { advice: Advice::Restore(digit, cell), sentence })
    }

    fn reveal(&self, position: &Position) -> Option<Hint> {
        let cell = position.open().iter().min_by_key(|&cell| position.candidates(cell).len())?;
        let digit = self.solution[cell]?;
        let sentence = format!("No simple pattern is left from here, so take this one: {cell} is {digit}.");
        Some(Hint { advice: Advice::Reveal(digit, cell), sentence })
    }
}

/// Of the steps that `technique` finds, the one with the fewest cells to take in.
fn clearest(position: &Position, technique: Technique) -> Option<Hint> {
    let mut fewest = usize::MAX;
    let mut hint = None;
    technique.find(position, &mut |step, sentence| {
        if step.pattern.len() < fewest {
            fewest = step.pattern.len();
            hint = Some(Hint { advice: Advice::Deduce(technique, step), sentence: sentence.to_string() });
        }
    });
    hint
}
