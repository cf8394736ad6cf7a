use askama::Template;
use rollover_sudoku::{Code, Level};

use crate::{Page, Site, games::SUDOKU};

#[derive(Template)]
#[template(path = "sudoku.html")]
struct Sudoku<'a> {
    page: Page<'a>,
    shared: bool,
}

/// The game's page. With a `code`, its tags name that board, for chat apps that run no JavaScript.
pub fn page(site: &Site, code: Option<Code>) -> askama::Result<String> {
    let mut page = Page { needs: &["sudoku_bg.wasm"], ..Page::of(site, &SUDOKU) };
    if let Some(code) = code {
        page.title = format!("{} Sudoku {code}", code.level().name());
        page.description = format!("Play board {code}. {}, and never a guess.", demands(code.level()));
        page.path = format!("{}/{code}", SUDOKU.path);
    }
    Sudoku { page, shared: code.is_some() }.render()
}

fn demands(level: Level) -> &'static str {
    match level {
        Level::Quick => "Plenty of clues",
        Level::Easy => "One digit at a time",
        Level::Normal => "Pointing and pairs",
        Level::Hard => "Triples and X-wings",
        Level::Expert => "Wings and rectangles",
    }
}
