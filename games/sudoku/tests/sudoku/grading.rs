use std::collections::BTreeSet;

use chance::Rng;
use rollover_sudoku::{Effect, Grade, Grid, GridError, Puzzle, Technique, grade, steps};

use crate::plain::{self, Board};

#[test]
fn no_technique_ever_removes_a_true_candidate() {
    let mut rng = Rng::new(4);
    let mut used = BTreeSet::new();
    for _ in 0..20_000 {
        let Puzzle { givens, solution } = Puzzle::minimal(&mut rng);
        steps(&givens, |technique, step| {
            used.insert(technique);
            let sound = match step.effect {
                Effect::Place(digit, cell) => solution[cell] == Some(digit),
                Effect::Remove(digits, cells) => cells.iter().all(|cell| !digits.contains(solution[cell].unwrap())),
            };
            assert!(sound, "{technique:?} went wrong on {givens}: {step:?}");
        });
    }
    assert_eq!(used, Technique::ladder().collect(), "a technique went untested");
}

/// Rows or columns in a new order that keeps each band together.
fn shuffled_lines(rng: &mut Rng) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| rng.shuffle(band));
    bands.as_flattened().try_into().unwrap()
}

fn disguised(board: &Board, transpose: bool, rng: &mut Rng) -> Board {
    let mut digits: [u8; 10] = std::array::from_fn(|digit| digit as u8);
    rng.shuffle(&mut digits[1..]);
    let (rows, columns) = (shuffled_lines(rng), shuffled_lines(rng));
    std::array::from_fn(|cell| {
        let (row, column) = (rows[cell / 9], columns[cell % 9]);
        digits[usize::from(board[if transpose { column * 9 + row } else { row * 9 + column }])]
    })
}

#[test]
fn a_board_in_disguise_takes_as_many_steps_of_each_technique() {
    let techniques_used = |grid: &Grid| {
        let mut used = Vec::new();
        (steps(grid, |technique, _| used.push(technique)), used)
    };
    let mut rng = Rng::new(5);
    for _ in 0..5000 {
        let givens = Puzzle::minimal(&mut rng).givens;
        let expected = techniques_used(&givens);
        for transpose in [false, true] {
            let twin = plain::grid(&disguised(&plain::board(&givens), transpose, &mut rng));
            assert_eq!(techniques_used(&twin), expected, "{givens} and {twin}");
        }
    }
}

#[test]
fn damaged_boards_have_as_many_solutions_as_the_plain_solver_finds() {
    let mut rng = Rng::new(6);
    let mut tally = [0; 3];
    for _ in 0..1500 {
        let mut board = plain::board(&Puzzle::minimal(&mut rng).givens);
        board[rng.below(81) as usize] = rng.below(10) as u8;
        let solutions = match grade(&plain::grid(&board)) {
            Grade::Invalid => 0,
            Grade::Solved { .. } | Grade::Beyond => 1,
            Grade::Multiple => 2,
        };
        assert_eq!(solutions, plain::solutions(&board).len(), "{}", plain::grid(&board));
        tally[solutions] += 1;
    }
    assert!(tally.iter().all(|&boards| boards > 50), "{tally:?}");
}

#[test]
fn empty_full_and_clashing_boards() {
    let solution = Puzzle::minimal(&mut Rng::new(7)).solution;
    assert_eq!(grade(&Grid::EMPTY), Grade::Multiple);
    assert_eq!(grade(&solution), Grade::Solved { hardest: None });
    assert_eq!(grade(&plain::grid(&[1; 81])), Grade::Invalid);
}

#[test]
fn a_grid_reads_dots_as_blanks_and_names_what_it_cannot_read() {
    assert_eq!(".".repeat(81).parse(), Ok(Grid::EMPTY));
    assert_eq!("0".repeat(80).parse::<Grid>(), Err(GridError::Length(80)));
    assert_eq!("12é".parse::<Grid>(), Err(GridError::Symbol(3)));
}
