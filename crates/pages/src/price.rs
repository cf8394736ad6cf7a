use askama::Template;

use crate::{Page, Site, games::PRICE};

#[derive(Template)]
#[template(path = "price.html")]
struct Price<'a> {
    page: Page<'a>,
    unlimited: bool,
}

#[derive(Template)]
#[template(path = "archive.html")]
struct Archive<'a> {
    page: Page<'a>,
}

pub fn daily(site: &Site) -> askama::Result<String> {
    Price { page: Page { first_call: Some("/api/daily"), ..Page::of(site, &PRICE) }, unlimited: false }.render()
}

pub fn unlimited(site: &Site) -> askama::Result<String> {
    let page = Page {
        title: format!("{} Unlimited", site.title),
        description: "Guess the prices of past items, as many as you like.".into(),
        path: "/unlimited".into(),
        island: "unlimited",
        ..Page::of(site, &PRICE)
    };
    Price { page, unlimited: true }.render()
}

pub fn archive(site: &Site) -> askama::Result<String> {
    let description = "Play any past day, without seeing its price first.".into();
    Archive { page: Page { description, island: "archive", ..Page::plain(site, "Archive", "/archive") } }.render()
}
