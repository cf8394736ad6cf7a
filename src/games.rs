//! Every game, in the order of a site that does not choose its own.

pub const ALL: &[&host::Game] = &[&price::GAME, &dial_in::GAME, &shot::GAME, &sudoku::GAME, &devil::GAME];
