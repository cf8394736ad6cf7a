use std::collections::BTreeSet;

use chance::Rng;
use rollover_sudoku::{Advice, Cells, Code, Digits, Effect, Grade, Hint, Level, Puzzle, Step, Technique, grade};

/// Does as each hint says until there is none, and checks that this solves the board.
fn follow(puzzle: &Puzzle) -> Vec<Hint> {
    let (mut board, mut crossed_out) = (puzzle.givens, [Digits::NONE; 81]);
    let mut hints = Vec::new();
    while let Some(hint) = puzzle.hint(&board, &crossed_out) {
        match hint.advice {
            Advice::Reveal(digit, cell) | Advice::Deduce(_, Step { effect: Effect::Place(digit, cell), .. }) => {
                board[cell] = Some(digit);
            }
            Advice::Deduce(_, Step { effect: Effect::Remove(digits, cells), .. }) => {
                cells.iter().for_each(|cell| crossed_out[cell.index()] |= digits);
            }
            mistake => panic!("the hints led to {mistake:?} on {}", puzzle.givens),
        }
        hints.push(hint);
        assert!(hints.len() < 729, "the hints go round in circles on {}", puzzle.givens);
    }
    assert_eq!(board, puzzle.solution);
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
    let (mut board, mut crossed_out) = (puzzle.givens, [Digits::NONE; 81]);
    crossed_out[cell.index()] |= right;
    assert_eq!(puzzle.hint(&board, &crossed_out).unwrap().advice, Advice::Restore(right, cell));
    board[cell] = (Digits::ALL - right).first();
    assert_eq!(puzzle.hint(&board, &crossed_out).unwrap().advice, Advice::Erase(cell));
    board[cell] = Some(right);
    assert!(matches!(puzzle.hint(&board, &crossed_out).unwrap().advice, Advice::Deduce(..)));
}

/// `sentences.txt` has a code for each technique, and the first hint that uses it there.
#[test]
fn each_technique_explains_itself() {
    let mut explained = BTreeSet::new();
    for line in include_str!("../sentences.txt").lines() {
        let [code, title, sentence, action] = line.split(" | ").collect::<Vec<_>>().try_into().unwrap();
        let hints = follow(&Puzzle::from_code(code.parse().unwrap()));
        let hint = hints.into_iter().find(|hint| hint.advice.title() == title).unwrap();
        assert_eq!((&*hint.sentence, &*hint.advice.to_string()), (sentence, action));
        explained.insert(title);
    }
    assert!(Technique::ladder().all(|technique| explained.contains(technique.name())));
}
