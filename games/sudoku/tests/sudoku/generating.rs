use chance::Rng;
use rollover_sudoku::{Code, Level, Puzzle, grade};

use crate::plain;

/// Shared codes must name the same boards for ever. The wasm build is checked against the same file.
#[test]
fn pinned_codes_keep_their_boards() {
    let pins = include_str!("../pinned.txt").lines().map(|line| line.split_once(' ').unwrap());
    assert_eq!(pins.clone().count(), 20);
    for (code, givens) in pins {
        assert_eq!(Puzzle::from_code(code.parse().unwrap()).givens.to_string(), givens, "{code}");
    }
}

/// The fingerprints pin all 10,000 boards, which catches a change to a technique that few boards need.
#[test]
fn two_thousand_codes_a_level_have_one_solution_and_lie_in_their_band() {
    let fingerprints = Level::ALL.map(|level| {
        let mut rng = Rng::new(2);
        let mut boards = String::new();
        for code in (0..2000).map(|_| Code::new(level, rng.next_u64())) {
            let puzzle = Puzzle::from_code(code);
            assert_eq!(plain::solutions(&plain::board(&puzzle.givens)), [plain::board(&puzzle.solution)], "{code}");
            assert_eq!(grade(&puzzle.givens).level(), Some(level), "{code}");
            boards += &puzzle.givens.to_string();
        }
        Rng::from_text(&boards).below(u32::MAX)
    });
    assert_eq!(fingerprints, [810769512, 1833172317, 3525803123, 346894543, 3817769216]);
}

#[test]
fn a_minimal_carve_has_no_given_to_spare() {
    let mut rng = Rng::new(3);
    for _ in 0..40 {
        let board = plain::board(&Puzzle::minimal(&mut rng).givens);
        assert_eq!(plain::solutions(&board).len(), 1);
        for cell in (0..81).filter(|&cell| board[cell] != 0) {
            let mut fewer = board;
            fewer[cell] = 0;
            assert_eq!(plain::solutions(&fewer).len(), 2, "{}", plain::grid(&fewer));
        }
    }
}

#[test]
fn the_gentle_levels_keep_extra_givens() {
    for (level, givens) in [(Level::Quick, 40), (Level::Easy, 32)] {
        assert!((0..50).all(|seed| Puzzle::from_code(Code::new(level, seed)).givens.filled().count() == givens));
    }
}
