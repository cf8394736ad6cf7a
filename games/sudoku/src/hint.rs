//! What to tell a player who is stuck: a mistake if there is one, else the simplest step from where they stand.

use crate::{
    Cell, Cells, Digit, Digits, Explanation, Level, Sheet, Step, Technique, explanation::because, position::Position,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The digit in this cell is wrong.
    Erase(Cell),
    /// This cell's notes leave out its true digit. Which digit that is stays unsaid.
    Restore(Cell),
    Deduce(Technique, Step),
    /// No technique applies. Rarely, a sound move spoils a uniqueness pattern that the grader relied on.
    Reveal(Digit, Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub advice: Advice,
    pub explanation: Explanation,
}

impl Hint {
    fn new(advice: Advice, reason: crate::explanation::Reason) -> Self {
        Self { advice, explanation: reason.into() }
    }
}

impl Sheet {
    /// There is no hint for a solved board.
    pub fn hint(&self) -> Option<Hint> {
        let position = self.position();
        self.mistake(&position)
            .or_else(|| Technique::ladder().find_map(|technique| clearest(&position, technique)))
            .or_else(|| self.reveal(&position))
    }

    /// The notes to draw while `advice` is shown. In the cells that it speaks of, they agree with what it says.
    pub fn notes_beside(&self, advice: Advice) -> [Digits; 81] {
        let mut notes = std::array::from_fn(|index| self.notes(Cell(index as u8)));
        let Advice::Deduce(technique, step) = advice else { return notes };
        let position = self.position();
        let spoken_of = if technique == Technique::Bug { Cells::ALL } else { step.cells() };
        let rests_on_notes = technique.level() > Level::Easy
            || spoken_of.iter().any(|cell| position.candidates(cell) != self.fitting(cell));
        for cell in spoken_of.iter() {
            let shown = if rests_on_notes { Digits::ALL } else { notes[cell.index()] };
            notes[cell.index()] = shown & position.candidates(cell);
        }
        notes
    }

    fn mistake(&self, position: &Position) -> Option<Hint> {
        let solution = &self.puzzle.solution;
        if let Some((cell, digit)) = self.grid().filled().find(|&(cell, digit)| solution[cell] != Some(digit)) {
            return Some(Hint::new(Advice::Erase(cell), because!("wrong", digit, cell)));
        }
        let mut empty = solution.filled().filter(|&(cell, _)| position.open().contains(cell));
        let (cell, _) = empty.find(|&(cell, digit)| !position.candidates(cell).contains(digit))?;
        Some(Hint::new(Advice::Restore(cell), because!("missing", cell)))
    }

    fn reveal(&self, position: &Position) -> Option<Hint> {
        let cell = position.open().iter().min_by_key(|&cell| position.candidates(cell).len())?;
        let digit = self.puzzle.solution[cell]?;
        Some(Hint::new(Advice::Reveal(digit, cell), because!("reveal", digit, cell)))
    }
}

/// Of the steps that `technique` finds, the one with the fewest cells to take in.
fn clearest(position: &Position, technique: Technique) -> Option<Hint> {
    let mut fewest = usize::MAX;
    let mut hint = None;
    technique.find(position, &mut |step, reason| {
        if step.pattern.len() < fewest {
            fewest = step.pattern.len();
            hint = Some(Hint::new(Advice::Deduce(technique, step), reason));
        }
    });
    hint
}
