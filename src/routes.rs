//! Every address that the Worker answers. Static files never reach it.

use serde_json::json;
use worker::Response;

use crate::{
    admin, answers, devil,
    dial_in::DialIn,
    error::{Error, Result},
    health, media,
    moves::{self, Move},
    platform::{Call, limiter::Bucket, reply},
    price::{self, Price, unlimited},
    results, sudoku,
};

/// Chat apps take the punctuation after a link for a part of it.
const LINK_TAIL: [char; 7] = ['.', ',', ';', ':', '!', ')', '/'];

pub async fn route(call: &Call) -> Result<Response> {
    let path = call.url()?.pathname();
    if let Some(made) = Move::at(&path) {
        let body = call.player_post(Bucket::Moves).await?;
        return reply::json_text(moves::play(call, made, &body).await?);
    }
    let segments: Vec<&str> = path.split('/').skip(1).collect();
    match segments.as_slice() {
        ["api", "admin", rest @ ..] => admin::route(call, rest).await,
        ["api", rest @ ..] => api(call, rest).await,
        ["media", "today"] => media::today(call.get()?).await,
        ["media", "puzzles", id, version] => media::photo(call.get()?, id, version).await,
        _ if path != "/" && path.ends_with(LINK_TAIL) => without_tail(call.get()?),
        _ => page(call, &segments).await.or_else(|error| reply::error_page(call, &error)),
    }
}

fn without_tail(call: &Call) -> Result<Response> {
    let url = call.url()?;
    url.set_pathname(url.pathname().trim_end_matches(LINK_TAIL));
    Ok(Response::builder().with_status(301).with_header("location", &url.href())?.empty())
}

async fn api(call: &Call, path: &[&str]) -> Result<Response> {
    match path {
        ["daily"] => reply::json_text(call.get()?.table(Price::daily(call))?.today().await?),
        ["daily", "result"] => results::report(call, Price::daily(call)).await,
        ["daily", "stats"] => results::stats(call.get()?, Price::daily(call)).await,
        ["daily", "closed"] => price::closed_days(call.get()?).await,
        ["dial-in"] => reply::json_text(call.get()?.table(DialIn(call))?.today().await?),
        ["dial-in", "result"] => results::report(call, DialIn(call)).await,
        ["dial-in", "stats"] => results::stats(call.get()?, DialIn(call)).await,
        ["archive"] => unlimited::archive(call.get()?).await,
        ["devil", rest @ ..] => devil::route(call, rest).await,
        ["time"] => reply::json(&json!({ "now": call.get()?.app.now })),
        ["health"] => health::check(call.get()?).await,
        _ => Err(Error::NotFound),
    }
}

async fn page(call: &Call, path: &[&str]) -> Result<Response> {
    match path {
        ["answers"] => answers::month(call.get()?, None).await,
        ["answers", month] if month.contains('-') => answers::month(call.get()?, Some(month)).await,
        ["answers", id] => answers::answer(call.get()?, id).await,
        ["sudoku", code] => sudoku::shared_board(call.get()?, code),
        ["devil", "r", score] => devil::share::serve(call.get()?, score).await,
        ["devil", ..] => devil::share::serve(call.get()?, "").await,
        ["feed.xml"] => answers::feed(call.get()?).await,
        ["sitemap.xml"] => answers::sitemap(call.get()?, "1").await,
        ["sitemaps", page] => answers::sitemap(call.get()?, page.strip_suffix(".xml").ok_or(Error::NotFound)?).await,
        ["robots.txt"] => answers::robots(call.get()?).await,
        _ => Err(Error::NotFound),
    }
}
