//! The game's page, by itself or under a shared result: `/devil/r/<score>`, whose preview is `<score>.png`.
//!
//! The address is the whole result, so a link can be made offline and nothing is stored. Like the pasted text beside
//! it, it is the player's own word.

use askama::Template;
use host::{Page, render};
use platform::{Call, Error, Failure, Result, cache, line, reply, words};
use rules::Day;
use worker::{Response, js_sys::JsString};

use super::GAME;
use crate::{SCHEDULE, Score, preview_png, tenths};

#[derive(Template)]
#[template(path = "devil.html")]
struct Cabinet {
    page: Page,
    shared: Option<Shared>,
    /// It stands in for a shared result that cannot be read.
    is_cut: bool,
}

struct Shared {
    title: String,
    summary: String,
    squares: String,
    /// The result's day, unless that is today.
    past_day: Option<Day>,
}

fn page() -> Page {
    Page { engine: Some(GAME.id), ..Page::of(&GAME) }
}

pub fn all() -> Result<Vec<(&'static str, String)>, Failure> {
    Ok(vec![(GAME.path, render(&Cabinet { page: page(), shared: None, is_cut: false })?)])
}

/// A result's title and summary, from the wording under `section`.
fn describe(score: &Score, section: &str) -> [String; 2] {
    let title = match SCHEDULE.number_of(score.day) {
        Some(number) => line(format!("{section}.title")).with("number", number),
        None => line(format!("{section}.early_title")).with("date", score.day),
    };
    let (minutes, tenths) = (tenths(score.ticks) / 600, tenths(score.ticks) % 600);
    let seconds = format!("{}{}", if minutes > 0 && tenths < 100 { "0" } else { "" }, words::number(tenths.into(), 1));
    let time = line("devil.time").with("minutes", minutes).with("seconds", seconds).to_string();
    [title, line(format!("{section}.summary")).with("deaths", score.total_deaths()).with("time", time)]
        .map(|line| line.to_string())
}

fn without_accents(text: String) -> String {
    String::from(JsString::from(text).normalize("NFD")).replace(|c| matches!(c, '\u{300}'..='\u{36f}'), "")
}

pub async fn shared(call: &Call, name: &str) -> Result<Response> {
    let (picture, today) = (name.strip_suffix(".png"), call.app.days.today);
    let score = picture.unwrap_or(name).parse::<Score>().ok().filter(|score| score.day <= today);
    if picture.is_some() {
        let score = score.ok_or(Error::NotFound)?;
        let png = async {
            Ok(cache::Content::new(
                "image/png",
                preview_png(&score, &describe(&score, "devil.pixel").map(without_accents)),
            ))
        };
        return cache::through(call, &format!("devil/r/{name}"), "public, max-age=604800", png).await;
    }
    let page = Page { origin: call.origin(), ..page() };
    let Some(score) = score else { return reply::page(404, render(&Cabinet { page, shared: None, is_cut: true })?) };
    let ([title, summary], squares, path) =
        (describe(&score, "devil.result"), score.squares(), format!("/devil/r/{score}"));
    let page = Page {
        title: format!("{title}: {summary}"),
        description: format!("{squares} {}", page.description),
        image: format!("{path}.png"),
        path,
        ..page
    };
    let shared = Some(Shared { title, summary, squares, past_day: (score.day < today).then_some(score.day) });
    reply::page(200, render(&Cabinet { page, shared, is_cut: false })?)
}
