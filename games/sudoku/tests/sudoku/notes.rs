//! Hints for players who keep their own notes: in full, in part and wrongly.

use chance::Rng;
use rollover_sudoku::{Advice, Cell, Cells, Code, Digit, Digits, Effect, Level, Puzzle, Sheet, Technique};

fn sheet_of(code: &str) -> Sheet {
    Sheet::new(Puzzle::from_code(code.parse().unwrap()))
}

fn note(sheet: &mut Sheet, cell: Cell, digits: Digits) {
    (digits - sheet.notes(cell)).iter().for_each(|digit| sheet.toggle_note(cell, digit));
}

fn note_everything(sheet: &mut Sheet) {
    Cells::ALL.iter().for_each(|cell| note(sheet, cell, sheet.fitting(cell)));
}

/// Checks each hint's sentence against its picture, until the board is solved. Gives how many mistakes were named.
fn solve(sheet: &mut Sheet, rubs_out_by_hand: bool) -> usize {
    let mut mistakes = 0;
    for _ in 0..800 {
        let Some(hint) = sheet.hint() else {
            assert_eq!(sheet.grid(), sheet.puzzle.solution);
            return mistakes;
        };
        let Advice::Deduce(technique, step) = hint.advice else {
            mistakes += usize::from(!matches!(hint.advice, Advice::Reveal(..)));
            sheet.follow(hint.advice);
            continue;
        };
        let picture = sheet.notes_beside(hint.advice);
        let drawn = |cells: Cells| cells.iter().map(|cell| picture[cell.index()]).collect::<Digits>();
        let holds = match (technique, step.effect) {
            (Technique::NakedPair | Technique::NakedTriple | Technique::NakedQuad, _) => {
                drawn(step.pattern) == step.digits
            }
            (Technique::XyWing | Technique::XyzWing, _) => drawn(step.pattern) == step.digits,
            (Technique::HiddenPair | Technique::HiddenTriple | Technique::HiddenQuad, _) => {
                !drawn(step.area - step.pattern).overlaps(step.digits)
            }
            (Technique::BoxSingle | Technique::LineSingle, Effect::Place(digit, cell)) => {
                !drawn(step.area - cell).contains(digit)
            }
            (Technique::NakedSingle, Effect::Place(digit, cell)) => drawn(cell.into()).is_within(digit.into()),
            (_, Effect::Remove(digits, cells)) => digits.is_within(drawn(cells)),
            _ => true,
        };
        assert!(holds, "{:?} is not what {} shows", hint.explanation, sheet.grid());

        match step.effect {
            Effect::Remove(digits, cells) if rubs_out_by_hand => {
                for cell in cells.iter() {
                    (digits & sheet.notes(cell)).iter().for_each(|digit| sheet.toggle_note(cell, digit));
                }
            }
            Effect::Remove(digits, cells) => {
                sheet.follow(hint.advice);
                assert!(cells.iter().all(|cell| sheet.notes(cell) == picture[cell.index()] - digits));
            }
            Effect::Place(..) => sheet.follow(hint.advice),
        }
    }
    panic!("the hints go round in circles on {}", sheet.puzzle.givens);
}

fn boards() -> impl Iterator<Item = Sheet> {
    let codes = [Level::Normal, Level::Hard, Level::Expert]
        .into_iter()
        .flat_map(|level| (0..30).map(move |seed| Code::new(level, seed)));
    codes.map(|code| Sheet::new(Puzzle::from_code(code)))
}

#[test]
fn a_player_who_notes_everything_and_rubs_out_by_hand_is_never_told_of_a_mistake() {
    for mut sheet in boards() {
        note_everything(&mut sheet);
        assert_eq!(solve(&mut sheet, true), 0);
    }
}

#[test]
fn partial_and_wrong_notes_still_lead_to_the_solution() {
    let mut rng = Rng::new(14);
    let mut mistakes = 0;
    for mut sheet in boards() {
        let moves = [20, 150, 600][rng.below(3) as usize];
        for _ in 0..moves {
            let (cell, digit) = (Cell::new(rng.below(81) as u8).unwrap(), Digit::new(rng.below(9) as u8 + 1).unwrap());
            match rng.below(100) {
                0 => sheet.write(cell, digit),
                1 => sheet.erase(cell),
                2 => sheet.automatic = !sheet.automatic,
                _ => sheet.toggle_note(cell, digit),
            }
        }
        mistakes += solve(&mut sheet, false);
    }
    assert!(mistakes > 100);
}

#[test]
fn erasing_a_wrong_digit_brings_back_the_notes_that_it_hid() {
    let mut sheet = sheet_of("H000-0002");
    note_everything(&mut sheet);
    let notes = |sheet: &Sheet| Cells::ALL.iter().map(|cell| sheet.notes(cell)).collect::<Vec<_>>();
    let (before, corner, one) = (notes(&sheet), Cell::new(0).unwrap(), Digit::new(1).unwrap());
    sheet.write(corner, one);
    assert!(corner.peers().iter().all(|peer| !sheet.notes(peer).contains(one)));
    sheet.erase(corner);
    assert_eq!(notes(&sheet), before);
}

#[test]
fn a_few_notes_rule_nothing_out() {
    let mut sheet = sheet_of("XKMM-Q1HR");
    note(&mut sheet, Cell::new(12).unwrap(), [2, 3, 7].into_iter().filter_map(Digit::new).collect());
    assert_eq!(solve(&mut sheet, false), 0);
}
