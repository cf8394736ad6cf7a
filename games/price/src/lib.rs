//! Price Check: one item a day, and six guesses at its price. The rules themselves are in `rollover-rules`.

mod admin;
mod answers;
mod bank;
mod guessing;
mod jobs;
mod media;
mod pages;
mod unlimited;

use guessing::Price;
use host::{Game, Job};
use platform::{Call, Result};
use worker::Response;

pub const GAME: Game = Game {
    other_paths: &["/unlimited", "/archive", "/answers"],
    feed: Some("/feed.xml"),
    route: |call, path| Box::pin(route(call, path)),
    moves: &[
        ("/api/daily", |call, action, body| Box::pin(play::routes::play(call, Price::daily(call), action, body))),
        ("/api/unlimited", |call, action, body| Box::pin(unlimited::play(call, action, body))),
    ],
    admin: |call, editor, path| Box::pin(admin::route(call, editor, path)),
    jobs: &[Job::Photo, Job::Publish],
    work: |app, job| Box::pin(jobs::work(app, job)),
    tidy: |app| Box::pin(jobs::tidy(app)),
    health: |app| Box::pin(admin::status::health(app)),
    status: |app, status| Box::pin(admin::status::describe(app, status)),
    ..Game::new("price", "/", "M3 3h8l10 10-8 8L3 11zM7.5 7.5h.01", pages::all)
};

async fn route(call: &Call, path: &[&str]) -> Result<Option<Response>> {
    let response = match path {
        ["api", "daily", "closed"] => guessing::closed_days(call.get()?).await,
        ["api", "daily", rest @ ..] => play::routes::daily(call, Price::daily(call), rest).await,
        ["api", "archive"] => unlimited::archive(call.get()?).await,
        ["media", "today"] => media::today(call.get()?).await,
        ["media", "puzzles", id, version] => media::photo(call.get()?, id, version).await,
        ["answers"] => answers::month(call.get()?, None).await,
        ["answers", month] if month.contains('-') => answers::month(call.get()?, Some(month)).await,
        ["answers", id] => answers::answer(call.get()?, id).await,
        ["feed.xml"] => answers::feed(call.get()?).await,
        ["sitemap.xml"] => answers::sitemap(call.get()?, "1.xml").await,
        ["sitemaps", file] => answers::sitemap(call.get()?, file).await,
        ["robots.txt"] => answers::robots(call.get()?).await,
        _ => return Ok(None),
    };
    response.map(Some)
}
