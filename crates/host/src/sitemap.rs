//! What search engines are told.

use askama::Template;
use platform::{Failure, site};

use crate::{games, render};

pub const CONTENT_TYPE: &str = "application/xml; charset=utf-8";

#[derive(Template)]
#[template(path = "sitemap.xml")]
struct Sitemap<'a> {
    origin: &'a str,
    paths: Vec<String>,
}

/// The games' pages and the operator's own.
pub fn fixed_paths() -> impl Iterator<Item = String> {
    let others = games().iter().flat_map(|game| game.other_paths).copied();
    let own = site().pages.iter().map(|page| page.path.as_str());
    games().iter().map(|game| game.path).chain(others).chain(own).map(String::from)
}

pub fn sitemap(origin: &str, paths: impl Iterator<Item = String>) -> Result<String, Failure> {
    render(&Sitemap { origin, paths: paths.collect() })
}

/// `sitemaps` counts `/sitemap.xml` and those after it.
pub fn robots(origin: &str, sitemaps: u32) -> String {
    let older: String = (2..=sitemaps).map(|page| format!("Sitemap: {origin}/sitemaps/{page}.xml\n")).collect();
    format!("User-agent: *\nDisallow: /api/\n\nSitemap: {origin}/sitemap.xml\n{older}")
}
