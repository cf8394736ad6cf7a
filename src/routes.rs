//! Which game an address belongs to, and the few that belong to none. Static files never come here.

use host::{Player, games, problem, sitemap};
use platform::{Call, Error, Result, limiter::Bucket, reply};
use serde_json::json;
use worker::Response;

use crate::admin;

pub const ACTIONS: [&str; 3] = ["start", "guess", "resume"];
/// Chat apps take the punctuation after a link for a part of it.
const LINK_TAIL: [char; 7] = ['.', ',', ';', ':', '!', ')', '/'];

/// Who plays the move at `path`, and which move it is.
pub fn move_at(path: &str) -> Option<(Player, &str)> {
    let (home, action) = path.rsplit_once('/').filter(|(_, action)| ACTIONS.contains(action))?;
    games().iter().flat_map(|game| game.moves).find(|(own, _)| *own == home).map(|&(_, player)| (player, action))
}

pub async fn route(call: &Call) -> Result<Response> {
    let path = call.url()?.pathname();
    if let Some((player, action)) = move_at(&path) {
        return reply::json_text(player(call, action, &call.player_post(Bucket::Moves).await?).await?);
    }
    let segments: Vec<&str> = path.split('/').skip(1).collect();
    match segments.as_slice() {
        ["api", "admin", rest @ ..] => admin::route(call, rest).await,
        ["api" | "media", ..] => answer(call, &segments).await,
        _ if path != "/" && path.ends_with(LINK_TAIL) => without_tail(call.get()?),
        _ => answer(call, &segments).await.or_else(|error| match problem::page(&error)? {
            Some(html) => Ok(reply::error_page(&error, html)?),
            None => Err(error),
        }),
    }
}

async fn answer(call: &Call, path: &[&str]) -> Result<Response> {
    for game in games() {
        if let Some(response) = (game.route)(call, path).await? {
            return Ok(response);
        }
    }
    let text =
        |content_type, text: String| Ok(reply::document(content_type, "public, max-age=300")?.fixed(text.into()));
    match path {
        ["api", "time"] => reply::json(&json!({ "now": call.get()?.app.now })),
        ["api", "health"] => health(call.get()?).await,
        ["sitemap.xml"] => {
            text(sitemap::CONTENT_TYPE, sitemap::sitemap(&call.get()?.origin(), sitemap::fixed_paths())?)
        }
        ["robots.txt"] => text("text/plain; charset=utf-8", sitemap::robots(&call.get()?.origin(), 1)),
        _ => Err(Error::NotFound),
    }
}

fn without_tail(call: &Call) -> Result<Response> {
    let url = call.url()?;
    url.set_pathname(url.pathname().trim_end_matches(LINK_TAIL));
    Ok(Response::builder().with_status(301).with_header("location", &url.href())?.empty())
}

/// 200 when today can be played. It asks D1 afresh, so a monitor hears of an outage that warm isolates ride out.
async fn health(call: &Call) -> Result<Response> {
    Bucket::Reads.admit(call).await?;
    call.app.secrets.keys()?;
    for game in games() {
        (game.health)(&call.app).await?;
    }
    reply::json(&json!({ "status": "ok" }))
}
