//! The pages that show prices: answers, the feed and the sitemap. All of them ask [`Published`].

mod month;
mod pages;

use std::rc::Rc;

use host::sitemap;
use month::Month;

use platform::{Call, Error, Result, cache, reply};
use play::results::Totals;
use rules::{Day, PuzzleNumber, Schedule};
use worker::Response;

use crate::{
    GAME,
    bank::{self, BankState, Days, Row},
};

const CACHE_CONTROL: &str = "public, max-age=300, s-maxage=3600";
const FEED_DAYS: i32 = 30;
const SITEMAP_ANSWERS: u32 = 500;

/// The days that a job has published and that the clock also says are over.
struct Published<'a> {
    call: &'a Call,
    state: Rc<BankState>,
    schedule: Schedule,
    through: Day,
    days: Days,
}

impl<'a> Published<'a> {
    async fn of(call: &'a Call) -> Result<Self> {
        let state = BankState::kept(call).await?;
        let schedule = state.schedule();
        let through = state.published_through.unwrap_or(schedule.first_day().plus(-1)).min(call.app.days.newest_over);
        Ok(Self { call, schedule, through, days: state.runs.revealed(through), state })
    }

    /// Each row is checked afresh, as the site's own may be a minute old.
    async fn answers(&self, first: Day, last: Day) -> Result<Vec<pages::Answer>> {
        let rows = bank::load(&self.call.app, first, last).await?;
        Ok(rows.into_iter().filter(|row| row.columns.reveal_date <= self.through).map(answer_of).collect())
    }

    fn number(&self, day: Option<Day>) -> Option<PuzzleNumber> {
        self.schedule.number_of(day?)
    }

    async fn serve(
        &self,
        name: &str,
        content_type: &str,
        render: impl Future<Output = Result<String>>,
    ) -> Result<Response> {
        let page = async { Ok(cache::Content::new(content_type, render.await?)) };
        cache::through(self.call, &format!("{}/{}/{name}", self.state.revision, self.through), CACHE_CONTROL, page)
            .await
    }

    fn sitemap_pages(&self) -> u32 {
        self.days.count().div_ceil(SITEMAP_ANSWERS).max(1)
    }
}

fn answer_of(row: Row) -> pages::Answer {
    let (picture, extras) = row.shown(&row.photo_folder());
    let Row { number, columns } = row;
    pages::Answer {
        number,
        date: columns.date,
        name: columns.name,
        package: columns.package,
        currency: columns.currency,
        price: columns.price_cents,
        picture,
        extras,
    }
}

pub async fn answer(call: &Call, id: &str) -> Result<Response> {
    let published = Published::of(call).await?;
    let date = published.state.day_at(id)?;
    if !published.days.contains(date) {
        return Err(Error::NotFound);
    }
    let render = async {
        let answer = published.answers(date, date).await?.pop().ok_or(Error::NotFound)?;
        let totals = Totals::load(&call.app, GAME.id, date).await?;
        let neighbours = [published.days.before(date), published.days.after(date)].map(|day| published.number(day));
        Ok(pages::answer(call.origin(), &answer, &totals, neighbours)?)
    };
    published.serve(&format!("answers/{id}"), reply::HTML, render).await
}

/// `/answers` is the newest month.
pub async fn month(call: &Call, named: Option<&str>) -> Result<Response> {
    let published = Published::of(call).await?;
    let days = &published.days;
    let has_answers = |month: &Month| days.after(month.first_day().plus(-1)).is_some_and(|day| day <= month.last_day());
    let month = match named {
        Some(name) => Month::parse(name).filter(has_answers).ok_or(Error::NotFound)?,
        None => Month::of(days.last().unwrap_or(call.app.days.today)),
    };
    let render = async {
        let answers = published.answers(month.first_day(), month.last_day()).await?;
        let neighbours = [days.before(month.first_day()), days.after(month.last_day())].map(|day| day.map(Month::of));
        let year_of = |day: Day| day.ymd().0;
        let year_starts = std::iter::successors(days.first(), |&day| days.after(Day::from_ymd(year_of(day), 12, 31)?));
        Ok(pages::month(call.origin(), month, &answers, neighbours, &year_starts.map(Month::of).collect::<Vec<_>>())?)
    };
    published.serve(&format!("answers/{month}"), reply::HTML, render).await
}

pub async fn feed(call: &Call) -> Result<Response> {
    let published = Published::of(call).await?;
    let last = published.days.last().unwrap_or(published.through);
    let render =
        async { Ok(pages::feed(call.origin(), &published.answers(last.plus(1 - FEED_DAYS), last).await?, last)?) };
    published.serve("feed", "application/atom+xml; charset=utf-8", render).await
}

/// Page 1 holds the newest answers and the games. `robots.txt` lists the rest.
pub async fn sitemap(call: &Call, file: &str) -> Result<Response> {
    let published = Published::of(call).await?;
    let page = file.strip_suffix(".xml").and_then(|page| page.parse().ok());
    let page = page.filter(|page| (1..=published.sitemap_pages()).contains(page)).ok_or(Error::NotFound)?;
    let render = async {
        let days = &published.days;
        let newest = days.count().checked_sub((page - 1) * SITEMAP_ANSWERS + 1).and_then(|index| days.nth(index));
        let listed = std::iter::successors(newest, |&day| days.before(day)).take(SITEMAP_ANSWERS as usize);
        let answers = listed.filter_map(|day| published.number(Some(day))).map(|number| format!("/answers/{number}"));
        Ok(sitemap::sitemap(&call.origin(), sitemap::fixed_paths().filter(|_| page == 1).chain(answers))?)
    };
    published.serve(&format!("sitemaps/{page}"), sitemap::CONTENT_TYPE, render).await
}

pub async fn robots(call: &Call) -> Result<Response> {
    let published = Published::of(call).await?;
    let render = async { Ok(sitemap::robots(&call.origin(), published.sitemap_pages())) };
    published.serve("robots", "text/plain; charset=utf-8", render).await
}
