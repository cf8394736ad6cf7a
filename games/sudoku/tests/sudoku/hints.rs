use chance::Rng;
use rollover_sudoku::{Advice, Cells, Code, Digits, Grade, Hint, Level, Puzzle, Sheet, grade};

/// Does as each hint says until there is none, and checks that this solves the board.
fn follow(puzzle: &Puzzle) -> Vec<Hint> {
    let mut sheet = Sheet::new(*puzzle);
    let mut hints = Vec::new();
    while let Some(hint) = sheet.hint() {
        assert!(!matches!(hint.advice, Advice::Erase(_) | Advice::Restore(_)), "{hint:?} on {}", puzzle.givens);
        sheet.follow(hint.advice);
        hints.push(hint);
        assert!(hints.len() < 729, "the hints go round in circles on {}", puzzle.givens);
    }
    assert_eq!(sheet.grid(), puzzle.solution);
    hints
}

#[test]
fn hints_finish_a_board_with_nothing_above_its_level() {
    for level in Level::ALL {
        for code in (0..200).map(|seed| Code::new(level, seed)) {
            let levels = follow(&Puzzle::from_code(code)).into_iter().map(|hint| match hint.advice {
                Advice::Deduce(technique, _) => technique.level(),
                other => panic!("{code} needed {other:?}"),
            });
            assert_eq!(levels.max(), Some(level), "{code}");
        }
    }
}

#[test]
fn a_digit_is_revealed_when_the_techniques_run_out() {
    let mut rng = Rng::new(8);
    let beyond = std::iter::repeat_with(|| Puzzle::minimal(&mut rng)).find(|p| grade(&p.givens) == Grade::Beyond);
    assert!(follow(&beyond.unwrap()).iter().any(|hint| matches!(hint.advice, Advice::Reveal(..))));
}

#[test]
fn a_mistake_comes_before_any_technique() {
    let puzzle = Puzzle::from_code(Code::new(Level::Easy, 0));
    let cell = Cells::ALL.iter().filter(|&cell| puzzle.givens[cell].is_none()).last().unwrap();
    let right = puzzle.solution[cell].unwrap();
    let mut sheet = Sheet::new(puzzle);
    sheet.automatic = true;
    sheet.toggle_note(cell, right);
    assert_eq!(sheet.hint().unwrap().advice, Advice::Restore(cell));
    sheet.write(cell, (Digits::ALL - right).first().unwrap());
    assert_eq!(sheet.hint().unwrap().advice, Advice::Erase(cell));
    sheet.write(cell, right);
    assert!(matches!(sheet.hint().unwrap().advice, Advice::Deduce(..)));
}
