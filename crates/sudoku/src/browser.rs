//! The engine as the page's Web Worker calls it. Boards are 81 digits, and sets of digits are masks with 1 as bit 0.

use chance::Rng;
use wasm_bindgen::prelude::*;

use crate::{Advice, Cells, Code, Digits, Effect, Level, Puzzle, Step};

#[wasm_bindgen(getter_with_clone, inspectable)]
pub struct Board {
    #[wasm_bindgen(readonly)]
    pub code: String,
    #[wasm_bindgen(readonly)]
    pub level: String,
    #[wasm_bindgen(readonly)]
    pub givens: String,
    #[wasm_bindgen(readonly)]
    pub solution: String,
}

#[wasm_bindgen]
pub fn board(code: &str) -> Result<Board, JsError> {
    let code: Code = code.parse()?;
    let puzzle = Puzzle::from_code(code);
    Ok(Board {
        code: code.to_string(),
        level: code.level().name().into(),
        givens: puzzle.givens.to_string(),
        solution: puzzle.solution.to_string(),
    })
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
    #[wasm_bindgen(readonly)]
    pub title: String,
    #[wasm_bindgen(readonly)]
    pub sentence: String,
    #[wasm_bindgen(readonly)]
    pub action: String,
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
}

#[wasm_bindgen]
pub fn hint(code: &str, board: &str, crossed_out: &[u16]) -> Result<Option<Hint>, JsError> {
    let crossed_out = <[u16; 81]>::try_from(crossed_out)?.map(|mask| Digits(mask) & Digits::ALL);
    Ok(Puzzle::from_code(code.parse()?).hint(&board.parse()?, &crossed_out).map(Hint::from))
}

impl From<crate::Hint> for Hint {
    fn from(crate::Hint { advice, sentence }: crate::Hint) -> Self {
        let (verb, digits, targets) = match advice {
            Advice::Erase(cell) => ("erase", Digits::NONE, cell.into()),
            Advice::Restore(digit, cell) => ("restore", digit.into(), cell.into()),
            Advice::Reveal(digit, cell) | Advice::Deduce(_, Step { effect: Effect::Place(digit, cell), .. }) => {
                ("place", digit.into(), cell.into())
            }
            Advice::Deduce(_, Step { effect: Effect::Remove(digits, cells), .. }) => ("remove", digits, cells),
        };
        let (area, pattern, pattern_digits) = match advice {
            Advice::Deduce(_, step) => (step.area, step.pattern, step.digits),
            _ => Default::default(),
        };
        let indexes = |cells: Cells| cells.iter().map(|cell| cell.0).collect();
        Self {
            title: advice.title().into(),
            sentence,
            action: advice.to_string(),
            verb: verb.into(),
            digits: digits.0,
            targets: indexes(targets),
            area: indexes(area),
            pattern: indexes(pattern),
            pattern_digits: pattern_digits.0,
        }
    }
}

/// One minimal carve and its grade, for the benchmark: whether the techniques finish it.
#[wasm_bindgen(js_name = carveAndGrade)]
pub fn carve_and_grade(seed: u32) -> bool {
    crate::grade(&Puzzle::minimal(&mut Rng::new(seed.into())).givens).level().is_some()
}
