//! Published puzzles, for readers, feed readers and search engines. The templates escape all bank text.

use askama::Template;
use rules::{Cents, Currency, Day, MAX_GUESSES, PuzzleNumber, winning_range};
use serde_json::{Value, json};

pub use crate::month::Month;
use crate::{Page, Site};

pub struct Answer {
    pub number: PuzzleNumber,
    pub date: Day,
    pub name: String,
    pub package: Option<String>,
    pub currency: Currency,
    pub price: Cents,
    pub picture: Option<Picture>,
}

pub struct Picture {
    pub path: String,
    pub width: u32,
    pub height: u32,
}

pub struct Crowd {
    pub played: u32,
    pub won: u32,
    pub distribution: [u32; MAX_GUESSES],
}

impl Answer {
    fn label(&self) -> String {
        self.package.as_ref().map_or_else(|| self.name.clone(), |package| format!("{}, {package}", self.name))
    }

    fn price(&self) -> String {
        self.currency.format(self.price)
    }

    fn winning_range(&self) -> String {
        let range = winning_range(self.price);
        format!("{} to {}", self.currency.format(range.min_cents), self.currency.format(range.max_cents))
    }

    /// `15 October 2026`
    fn long_date(&self) -> String {
        format!("{} {}", self.date.ymd().2, Month::of(self.date).name())
    }
}

impl Crowd {
    /// Each bar's label and count, and the largest count.
    fn bars(&self) -> Vec<(String, u32, u32)> {
        let lost = self.played.saturating_sub(self.won);
        let most = self.distribution.into_iter().fold(lost, u32::max);
        let wins =
            self.distribution.into_iter().zip(1..).map(|(count, guesses): (_, u8)| (guesses.to_string(), count, most));
        wins.chain([("X".into(), lost, most)]).collect()
    }
}

#[derive(Template)]
#[template(path = "answer.html")]
struct AnswerPage<'a> {
    page: Page<'a>,
    answer: &'a Answer,
    crowd: &'a Crowd,
    previous: Option<PuzzleNumber>,
    next: Option<PuzzleNumber>,
    linked_data: Value,
}

pub fn answer(
    site: &Site,
    answer: &Answer,
    crowd: &Crowd,
    [previous, next]: [Option<PuzzleNumber>; 2],
) -> askama::Result<String> {
    let title = format!("#{}: {}", answer.number, answer.label());
    let mut page = Page::plain(site, &title, &format!("/answers/{}", answer.number));
    page.description =
        format!("The price of {}, the item of {}, and how everyone did.", answer.label(), answer.long_date());
    if let Some(picture) = &answer.picture {
        page.image.clone_from(&picture.path);
    }
    let linked_data = json!({
        "@context": "https://schema.org",
        "@type": "Article",
        "headline": title,
        "datePublished": answer.date.closes_at(),
        "image": format!("{}{}", site.url, page.image),
    });
    AnswerPage { page, answer, crowd, previous, next, linked_data }.render()
}

#[derive(Template)]
#[template(path = "month.html")]
struct MonthPage<'a> {
    page: Page<'a>,
    month: Month,
    answers: &'a [Answer],
    previous: Option<Month>,
    next: Option<Month>,
    years: &'a [Month],
}

/// `years` holds each year's first month with an answer.
pub fn month(
    site: &Site,
    month: Month,
    answers: &[Answer],
    [previous, next]: [Option<Month>; 2],
    years: &[Month],
) -> askama::Result<String> {
    let path = if answers.is_empty() { "/answers".into() } else { format!("/answers/{month}") };
    let mut page = Page::plain(site, &format!("Answers, {}", month.name()), &path);
    page.description = format!("The items of {} and their prices.", month.name());
    MonthPage { page, month, answers, previous, next, years }.render()
}

#[derive(Template)]
#[template(path = "feed.xml")]
struct Feed<'a> {
    site: &'a Site,
    answers: &'a [Answer],
    newest: Day,
}

pub fn feed(site: &Site, answers: &[Answer], newest: Day) -> askama::Result<String> {
    Feed { site, answers, newest }.render()
}

#[derive(Template)]
#[template(path = "sitemap.xml")]
struct Sitemap<'a> {
    site: &'a Site,
    with_games: bool,
    numbers: &'a [PuzzleNumber],
}

pub fn sitemap(site: &Site, with_games: bool, numbers: &[PuzzleNumber]) -> askama::Result<String> {
    Sitemap { site, with_games, numbers }.render()
}

pub fn robots(site: &Site, sitemap_pages: u32) -> String {
    let older: String =
        (2..=sitemap_pages).map(|page| format!("Sitemap: {}/sitemaps/{page}.xml\n", site.url)).collect();
    format!("User-agent: *\nDisallow: /api/\n\nSitemap: {}/sitemap.xml\n{older}", site.url)
}
