//! `/sudoku/<code>`: the game's page, with the board's level and code in its tags for link previews.

use worker::{Response, js_sys};

use crate::{
    error::Result,
    platform::{Call, reply},
};

/// A malformed code is a 404, but still gets the game, which says so and opens today's board.
pub fn shared_board(call: &Call, typed: &str) -> Result<Response> {
    let code = js_sys::decode_uri_component(typed).ok().and_then(|typed| String::from(typed).parse().ok());
    let page = pages::sudoku::page(&call.site(), code)?;
    // The page names this build's scripts, so no cache may keep it past a deploy.
    let response = reply::document(reply::HTML, "no-cache")?.with_status(if code.is_some() { 200 } else { 404 });
    Ok(response.fixed(page.into_bytes()))
}
