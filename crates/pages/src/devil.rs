//! Daily Devil's page, by itself or under a result that someone has shared.

use askama::Template;
use rules::Day;

use crate::{Page, Site, games::DEVIL};

pub struct Shared {
    pub path: String,
    pub title: String,
    pub summary: String,
    pub squares: String,
    /// The result's day, unless that is today.
    pub past_day: Option<Day>,
}

#[derive(Template)]
#[template(path = "devil.html")]
struct Devil<'a> {
    page: Page<'a>,
    shared: Option<&'a Shared>,
    is_cut: bool,
}

fn page(site: &Site) -> Page<'_> {
    Page { needs: &["devil_bg.wasm"], ..Page::of(site, &DEVIL) }
}

/// `is_cut` when it stands in for a shared result that cannot be read.
pub fn game(site: &Site, is_cut: bool) -> askama::Result<String> {
    Devil { page: page(site), shared: None, is_cut }.render()
}

pub fn shared(site: &Site, shared: &Shared) -> askama::Result<String> {
    let page = Page {
        title: format!("{}: {}", shared.title, shared.summary),
        description: format!("{} {}", shared.squares, DEVIL.pitch),
        path: shared.path.clone(),
        image: format!("{}.png", shared.path),
        ..page(site)
    };
    Devil { page, shared: Some(shared), is_cut: false }.render()
}
