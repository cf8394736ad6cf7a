//! The static pages.

use askama::Template;
use host::{Page, render};
use platform::{Failure, line, site, words};
use rules::{Cents, Currency, Day};

use crate::GAME;

#[derive(Template)]
#[template(path = "price.html")]
struct Play {
    page: Page,

    is_daily: bool,
    is_unlimited: bool,
    /// The help's three guesses, in the site's currency.
    examples: [String; 3],
}

#[derive(Template)]
#[template(path = "archive.html")]
struct Archive {
    page: Page,
    weekdays: [String; 7],
}

#[derive(Template)]
#[template(path = "admin.html")]
struct Editor {
    page: Page,
}

/// One of the game's pages that is read rather than played.
pub fn reading(title: &str, path: &str) -> Page {
    let own = Page::of(&GAME);
    Page {
        game: own.game,
        image: own.image,
        description: own.description,
        style: "reading",
        ..Page::plain(title, path)
    }
}

pub fn all() -> Result<Vec<(&'static str, String)>, Failure> {
    let currency = site().settings.currency.unwrap_or(Currency::USD);
    let examples = || [4000, 7000, 6000].map(|cents| words::money(cents.try_into().unwrap_or(Cents::MIN), currency));
    let daily = Page { first_call: Some("/api/daily"), ..Page::of(&GAME) };
    let unlimited = Page {
        title: line("price.unlimited.title").to_string(),
        description: line("price.unlimited.pitch").to_string(),
        path: "/unlimited".into(),
        script: "unlimited",
        ..Page::of(&GAME)
    };
    let preview = Page { script: "preview", first_call: None, works_offline: false, ..Page::of(&GAME) };
    let archive = Page {
        description: line("price.archive.pitch").to_string(),
        script: "archive",
        works_offline: true,
        ..reading(&line("price.modes.archive").to_string(), "/archive")
    };
    let a_monday = Day::from_epoch_days(4);
    let weekdays = std::array::from_fn(|index| words::date(a_monday.plus(index as i32), "weekday"));
    Ok(vec![
        ("/", render(&Play { page: daily, is_daily: true, is_unlimited: false, examples: examples() })?),
        ("/unlimited", render(&Play { page: unlimited, is_daily: false, is_unlimited: true, examples: examples() })?),
        ("/archive", render(&Archive { page: archive, weekdays })?),
        ("/admin", render(&Editor { page: Page::plain("Editors", "/admin") })?),
        (
            "/admin/preview",
            render(&Play { page: preview, is_daily: false, is_unlimited: false, examples: examples() })?,
        ),
    ])
}
