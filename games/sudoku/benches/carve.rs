//! Prints the mean milliseconds to fill a grid and carve it to a minimal board, in the median of five rounds.

use std::{hint::black_box, time::Instant};

use chance::Rng;
use rollover_sudoku::Puzzle;

const BOARDS: u32 = 2000;

fn main() {
    let mut rng = Rng::new(0);
    let mut rounds = [(); 5].map(|()| {
        let start = Instant::now();
        for _ in 0..BOARDS {
            black_box(Puzzle::minimal(&mut rng));
        }
        start.elapsed() / BOARDS
    });
    rounds.sort();
    let [_, _, median, _, _] = rounds;
    println!("{}", median.as_secs_f64() * 1000.0);
}
