//! A plain backtracking solver that shares nothing with the engine.

use rollover_sudoku::Grid;

pub type Board = [u8; 81];

pub fn board(grid: &Grid) -> Board {
    let text = grid.to_string();
    std::array::from_fn(|cell| text.as_bytes()[cell] - b'0')
}

pub fn grid(board: &Board) -> Grid {
    board.iter().map(|&digit| char::from(b'0' + digit)).collect::<String>().parse().unwrap()
}

/// Up to two solutions.
pub fn solutions(board: &Board) -> Vec<Board> {
    let mut search = Search { board: *board, used: [0; 27], found: Vec::new() };
    for (cell, &digit) in board.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        if search.used_around(cell) >> digit & 1 == 1 {
            return Vec::new();
        }
        search.toggle(cell, digit);
    }
    search.run();
    search.found
}

struct Search {
    board: Board,
    used: [u16; 27],
    found: Vec<Board>,
}

fn houses(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

impl Search {
    fn used_around(&self, cell: usize) -> u16 {
        houses(cell).iter().fold(0, |used, &house| used | self.used[house])
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        houses(cell).iter().for_each(|&house| self.used[house] ^= 1 << digit);
    }

    fn run(&mut self) {
        let blanks = (0..81).filter(|&cell| self.board[cell] == 0);
        let Some(cell) = blanks.max_by_key(|&cell| self.used_around(cell).count_ones()) else {
            return self.found.push(self.board);
        };
        for digit in 1..=9 {
            if self.found.len() < 2 && self.used_around(cell) >> digit & 1 == 0 {
                self.board[cell] = digit;
                self.toggle(cell, digit);
                self.run();
                self.toggle(cell, digit);
                self.board[cell] = 0;
            }
        }
    }
}
