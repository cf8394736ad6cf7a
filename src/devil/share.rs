//! A shared result: `/devil/r/<score>` is the game with that result above it, and `<score>.png` its preview.
//!
//! The address is the whole result, so a link can be made offline and nothing is stored. Like the pasted text beside
//! it, it is the player's own word.

use devil::Score;
use worker::Response;

use crate::{
    error::{Error, Result},
    platform::{Call, cache, reply},
};

pub async fn serve(call: &Call, name: &str) -> Result<Response> {
    let picture = name.strip_suffix(".png");
    let score = picture.unwrap_or(name).parse::<Score>().ok().filter(|score| score.day <= call.app.now.day());
    // The page names this build's scripts, so a browser must ask for it again each time.
    let page = reply::document(reply::HTML, "no-cache")?;
    let score = match score {
        Some(score) => score,
        None if picture.is_some() => return Err(Error::NotFound),
        None => return Ok(page.with_status(404).fixed(pages::devil::game(&call.site(), true)?.into_bytes())),
    };
    if picture.is_some() {
        let png = async { Ok(cache::Content::new("image/png", devil::preview_png(&score))) };
        return cache::through(call, &format!("devil/r/{name}"), "public, max-age=604800", png).await;
    }
    let shared = pages::devil::Shared {
        path: format!("/devil/r/{score}"),
        title: score.title(),
        summary: score.summary(),
        squares: score.squares(),
        past_day: (score.day < call.app.now.day()).then_some(score.day),
    };
    Ok(page.fixed(pages::devil::shared(&call.site(), &shared)?.into_bytes()))
}
