//! Published puzzles, for readers, feed readers and search engines. The templates escape all bank text.

use askama::Template;
use host::{Page, render};
use platform::{Failure, Line, line, site, words};
use play::results::Totals;
use protocol::Extras;
use rules::{Cents, Currency, Day, PuzzleNumber, Timestamp, winning_range};
use serde_json::{Value, json};

use super::Month;
use crate::{bank::Image, pages::reading};

pub struct Answer {
    pub number: PuzzleNumber,
    pub date: Day,
    pub name: String,
    pub package: Option<String>,
    pub currency: Currency,
    pub price: Cents,
    pub picture: Option<Image>,
    pub extras: Extras<Image>,
}

impl Answer {
    fn label(&self) -> String {
        self.package.as_ref().map_or_else(|| self.name.clone(), |package| format!("{}, {package}", self.name))
    }

    fn title(&self) -> Line {
        line("price.answers.title").with("number", self.number).with("item", self.label())
    }

    fn price(&self) -> String {
        words::money(self.price, self.currency)
    }

    /// `key` has `{low}` and `{high}` in it.
    fn winning_range(&self, key: &'static str) -> Line {
        let range = winning_range(self.price);
        let money = |amount| words::money(amount, self.currency);
        line(key).with("low", money(range.min_cents)).with("high", money(range.max_cents))
    }

    /// The link's host, so that a reader knows where it leads.
    fn link_text(&self) -> Line {
        let url = self.extras.link.as_deref().and_then(|link| web_sys::Url::new(link).ok());
        line("price.see_it").with("site", url.map(|url| url.hostname()).unwrap_or_default())
    }

    fn long_date(&self) -> String {
        words::date(self.date, "long")
    }

    fn published_at(&self) -> Timestamp {
        site().calendar.closes_at(self.date)
    }
}

impl AnswerPage<'_> {
    /// What people thought it cost.
    fn thought(&self) -> Option<Line> {
        let typical = self.crowd.first_guesses.typical(self.answer.price)?;
        Some(line("price.answers.thought").with("price", words::money(typical, self.answer.currency)))
    }

    /// Each bar's label and count, and the largest count.
    fn bars(&self) -> Vec<(String, u32, u32)> {
        let lost = self.crowd.played.saturating_sub(self.crowd.won());
        let most = self.crowd.distribution.into_iter().fold(lost, u32::max);
        let wins = self
            .crowd
            .distribution
            .into_iter()
            .zip(1..)
            .map(|(count, guesses): (_, u8)| (guesses.to_string(), count, most));
        wins.chain([("X".into(), lost, most)]).collect()
    }
}

#[derive(Template)]
#[template(path = "answer.html")]
struct AnswerPage<'a> {
    page: Page,
    answer: &'a Answer,
    crowd: &'a Totals,
    previous: Option<PuzzleNumber>,
    next: Option<PuzzleNumber>,
    linked_data: Value,
}

pub fn answer(
    origin: String,
    answer: &Answer,
    crowd: &Totals,
    [previous, next]: [Option<PuzzleNumber>; 2],
) -> Result<String, Failure> {
    let title = answer.title().to_string();
    let description =
        line("price.answers.about").with("item", answer.label()).with("date", answer.long_date()).to_string();
    let mut page = Page { origin, description, ..reading(&title, &format!("/answers/{}", answer.number)) };
    if let Some(picture) = &answer.picture {
        page.image.clone_from(&picture.url);
    }
    let linked_data = json!({
        "@context": "https://schema.org",
        "@type": "Article",
        "headline": title,
        "datePublished": answer.published_at(),
        "image": format!("{}{}", page.origin, page.image),
    });
    render(&AnswerPage { page, answer, crowd, previous, next, linked_data })
}

#[derive(Template)]
#[template(path = "month.html")]
struct MonthPage<'a> {
    page: Page,
    month: Month,
    answers: &'a [Answer],
    previous: Option<Month>,
    next: Option<Month>,
    years: &'a [Month],
}

/// `years` holds each year's first month with an answer.
pub fn month(
    origin: String,
    month: Month,
    answers: &[Answer],
    [previous, next]: [Option<Month>; 2],
    years: &[Month],
) -> Result<String, Failure> {
    let path = if answers.is_empty() { "/answers".into() } else { format!("/answers/{month}") };
    let [title, description] = ["price.answers.month_title", "price.answers.month_about"]
        .map(|key| line(key).with("month", month.name()).to_string());
    render(&MonthPage {
        page: Page { origin, description, ..reading(&title, &path) },
        month,
        answers,
        previous,
        next,
        years,
    })
}

#[derive(Template)]
#[template(path = "feed.xml")]
struct Feed<'a> {
    page: Page,
    answers: &'a [Answer],
    updated: Timestamp,
}

pub fn feed(origin: String, answers: &[Answer], newest: Day) -> Result<String, Failure> {
    render(&Feed {
        page: Page { origin, ..reading("", "/feed.xml") },
        answers,
        updated: site().calendar.closes_at(newest),
    })
}
