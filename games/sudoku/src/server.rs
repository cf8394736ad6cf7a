//! The game's page, and `/sudoku/<code>`: the same page, with that board's level and code in its tags for link previews.

use askama::Template;
use host::{Game, Page, render};
use platform::{Call, Failure, Line, Result, line, reply};
use worker::{Response, js_sys};

use crate::{Code, Level};

const ICON: &str = "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18";

pub const GAME: Game = Game {
    route: |call, path| Box::pin(async { route(call, path) }),
    ..Game::new("sudoku", "/sudoku", ICON, || Ok(vec![("/sudoku", render(&Desk { page: page(), is_shared: false })?)]))
};

#[derive(Template)]
#[template(path = "sudoku.html")]
struct Desk {
    page: Page,
    is_shared: bool,
}

fn page() -> Page {
    Page { engine: Some(GAME.id), ..Page::of(&GAME) }
}

fn name(level: &Level) -> Line {
    line(format!("sudoku.level.{}", level.letter()))
}

fn demands(level: &Level) -> Line {
    line(format!("sudoku.demands.{}", level.letter()))
}

/// A malformed code is a 404, but still gets the game, which says so and opens today's board.
fn route(call: &Call, path: &[&str]) -> Result<Option<Response>> {
    let ["sudoku", typed] = path else { return Ok(None) };
    let code = js_sys::decode_uri_component(typed).ok().and_then(|typed| String::from(typed).parse().ok());
    let html = shared_board(Page { origin: call.get()?.origin(), ..page() }, code)?;
    reply::page(if code.is_some() { 200 } else { 404 }, html).map(Some)
}

fn shared_board(mut page: Page, code: Option<Code>) -> Result<String, Failure> {
    if let Some(code) = code {
        let say = |key| {
            let (level, demands) = (name(&code.level()).to_string(), demands(&code.level()).to_string());
            line(key).with("code", code.to_string()).with("level", level).with("demands", demands).to_string()
        };
        (page.title, page.description) = (say("sudoku.board_title"), say("sudoku.board_pitch"));
        page.path = format!("{}/{code}", GAME.path);
    }
    render(&Desk { page, is_shared: code.is_some() })
}
