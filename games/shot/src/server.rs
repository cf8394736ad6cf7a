//! The game's page, which serves both of its modes.

use askama::Template;
use host::{Game, Page, render};
use platform::Failure;

const ICON: &str = "M4 10h13v4a6.5 6.5 0 0 1-13 0zM17 11h2a2.5 2.5 0 0 1 0 5h-2.5M10.5 3v4";

pub const GAME: Game = Game::new("shot", "/shot", ICON, pages);

#[derive(Template)]
#[template(path = "shot.html")]
struct Cafe {
    page: Page,
}

fn pages() -> Result<Vec<(&'static str, String)>, Failure> {
    Ok(vec![(GAME.path, render(&Cafe { page: Page { engine: Some(GAME.id), ..Page::of(&GAME) } })?)])
}
