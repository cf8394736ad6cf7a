//! The engine as the page calls it. Cells are numbered row by row, boards are 81 digits, and sets of digits are masks
//! with 1 as bit 0.

use chance::Rng;
use wasm_bindgen::prelude::*;

use crate::{Advice, Cell, Cells, Code, Digit, Digits, Effect, Fact, House, Level, Marks, Puzzle, Sheet, Step};

/// A board, with what the player has written on it.
#[wasm_bindgen]
pub struct Board {
    code: Code,
    sheet: Sheet,
}

/// Throws the name of what is wrong with the code.
#[wasm_bindgen]
pub fn board(code: &str) -> Result<Board, String> {
    let code: Code = code.parse().map_err(|error| format!("{error:?}"))?;
    Ok(Board { code, sheet: Sheet::new(Puzzle::from_code(code)) })
}

fn indexes(cells: impl IntoIterator<Item = Cell>) -> Vec<u8> {
    cells.into_iter().map(|cell| cell.0).collect()
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(getter)]
    pub fn code(&self) -> String {
        self.code.to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn level(&self) -> String {
        self.code.level().name().into()
    }

    #[wasm_bindgen(getter)]
    pub fn givens(&self) -> String {
        self.sheet.puzzle.givens.to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn solution(&self) -> String {
        self.sheet.puzzle.solution.to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn digits(&self) -> String {
        self.sheet.grid().to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn automatic(&self) -> bool {
        self.sheet.automatic
    }

    #[wasm_bindgen(setter)]
    pub fn set_automatic(&mut self, automatic: bool) {
        self.sheet.automatic = automatic;
    }

    pub fn notes(&self) -> Vec<u16> {
        Cells::ALL.iter().map(|cell| self.sheet.notes(cell).0).collect()
    }

    pub fn clashes(&self) -> Vec<u8> {
        indexes(Cells::ALL.iter().filter(|&cell| self.sheet.clashes(cell)))
    }

    /// The cells of this cell's houses that are full and have no clash.
    pub fn completed(&self, cell: u8) -> Vec<u8> {
        let is_sound = |cell| self.sheet.at(cell).digit.is_some() && !self.sheet.clashes(cell);
        let houses = Cell::new(cell).into_iter().flat_map(Cell::houses).map(|house| house.cells());
        indexes(houses.filter(|cells| cells.iter().all(is_sound)).collect::<Cells>().iter())
    }

    /// Each cell's marks as one number, so that a move is the bits that it flips.
    pub fn bits(&self) -> Vec<u32> {
        Cells::ALL.iter().map(|cell| self.sheet.at(cell).to_bits()).collect()
    }

    /// Says whether that was a change that a player could make.
    pub fn flip(&mut self, cell: u8, bits: u32) -> bool {
        let flipped =
            Cell::new(cell).and_then(|cell| Some((cell, Marks::from_bits(self.sheet.at(cell).to_bits() ^ bits)?)));
        flipped.is_some_and(|(cell, marks)| self.sheet.set(cell, marks))
    }

    pub fn write(&mut self, cell: u8, digit: u8, as_note: bool) {
        match (Cell::new(cell), Digit::new(digit)) {
            (Some(cell), Some(digit)) if as_note => self.sheet.toggle_note(cell, digit),
            (Some(cell), Some(digit)) => self.sheet.write(cell, digit),
            _ => {}
        }
    }

    pub fn erase(&mut self, cell: u8) {
        Cell::new(cell).into_iter().for_each(|cell| self.sheet.erase(cell));
    }

    pub fn clear(&mut self) {
        Cells::ALL.iter().for_each(|cell| _ = self.sheet.set(cell, Marks::default()));
    }

    pub fn solve(&mut self) {
        let Puzzle { solution, .. } = self.sheet.puzzle;
        solution.filled().for_each(|(cell, digit)| self.sheet.write(cell, digit));
    }

    pub fn hint(&self) -> Option<Hint> {
        self.sheet.hint().map(|hint| Hint::new(&self.sheet, hint))
    }

    #[wasm_bindgen(js_name = followHint)]
    pub fn follow_hint(&mut self) {
        self.sheet.hint().into_iter().for_each(|hint| self.sheet.follow(hint.advice));
    }
}

#[wasm_bindgen]
pub fn peers(cell: u8) -> Vec<u8> {
    indexes(Cell::new(cell).into_iter().flat_map(|cell| cell.peers().iter()))
}

#[wasm_bindgen(js_name = dailyCode)]
pub fn daily_code(date: &str) -> Result<String, JsError> {
    Ok(Code::daily(date.parse()?).to_string())
}

#[wasm_bindgen(js_name = seededCode)]
pub fn seeded_code(letter: char, seed: u64) -> Result<String, JsError> {
    Ok(Code::new(Level::from_letter(letter).ok_or(crate::CodeError::Level)?, seed).to_string())
}

#[wasm_bindgen(getter_with_clone, inspectable)]
pub struct Hint {
    /// The technique, or `Erase`, `Restore` or `Reveal`.
    #[wasm_bindgen(readonly)]
    pub kind: String,
    /// The line of the wording that explains it.
    #[wasm_bindgen(readonly)]
    pub line: String,
    /// For that line's placeholders: each is a name, a kind and some numbers, with spaces between.
    #[wasm_bindgen(readonly)]
    pub facts: Vec<String>,
    /// `erase`, `restore`, `place` or `remove`: what to do with `digits` in `targets`.
    #[wasm_bindgen(readonly)]
    pub verb: String,
    #[wasm_bindgen(readonly)]
    pub digits: u16,
    #[wasm_bindgen(readonly)]
    pub targets: Vec<u8>,
    #[wasm_bindgen(readonly)]
    pub area: Vec<u8>,
    #[wasm_bindgen(readonly)]
    pub pattern: Vec<u8>,
    #[wasm_bindgen(readonly, js_name = patternDigits)]
    pub pattern_digits: u16,
    /// What to draw in each cell while the hint is shown.
    #[wasm_bindgen(readonly)]
    pub notes: Vec<u16>,
}

impl Hint {
    fn new(sheet: &Sheet, crate::Hint { advice, explanation }: crate::Hint) -> Self {
        let (verb, digits, targets) = match advice {
            Advice::Erase(cell) => ("erase", Digits::NONE, cell.into()),
            Advice::Restore(cell) => ("restore", Digits::NONE, cell.into()),
            Advice::Reveal(digit, cell) | Advice::Deduce(_, Step { effect: Effect::Place(digit, cell), .. }) => {
                ("place", digit.into(), cell.into())
            }
            Advice::Deduce(_, Step { effect: Effect::Remove(digits, cells), .. }) => ("remove", digits, cells),
        };
        let (area, pattern, pattern_digits) = match advice {
            Advice::Deduce(_, step) => (step.area, step.pattern, step.digits),
            _ => Default::default(),
        };
        Self {
            kind: match advice {
                Advice::Erase(_) => "Erase".into(),
                Advice::Restore(_) => "Restore".into(),
                Advice::Reveal(..) => "Reveal".into(),
                Advice::Deduce(technique, _) => format!("{technique:?}"),
            },
            line: explanation.line.into(),
            facts: explanation.facts.into_iter().map(written).collect(),
            verb: verb.into(),
            digits: digits.0,
            targets: indexes(targets.iter()),
            area: indexes(area.iter()),
            pattern: indexes(pattern.iter()),
            pattern_digits: pattern_digits.0,
            notes: sheet.notes_beside(advice).map(|notes| notes.0).into(),
        }
    }
}

fn written((name, fact): (&str, Fact)) -> String {
    let (kind, numbers): (_, Vec<usize>) = match fact {
        Fact::Digits(digits) => ("digits", digits.iter().map(|digit| digit.value().into()).collect()),
        Fact::Cells(cells) => ("cells", cells.iter().map(Cell::index).collect()),
        Fact::Either(cells) => ("either", cells.iter().map(Cell::index).collect()),
        Fact::Houses(houses) => ("houses", houses.iter().map(House::index).collect()),
        Fact::Count(count) => ("count", vec![count]),
    };
    numbers.iter().fold(format!("{name} {kind}"), |text, number| format!("{text} {number}"))
}

/// One minimal carve and its grade, for the benchmark: whether the techniques finish it.
#[wasm_bindgen(js_name = carveAndGrade)]
pub fn carve_and_grade(seed: u32) -> bool {
    crate::grade(&Puzzle::minimal(&mut Rng::new(seed.into())).givens).level().is_some()
}
