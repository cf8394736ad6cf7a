//! A refusal, for someone who came to read a page.

use askama::Template;
use platform::{Error, Failure, line};

use crate::{Page, render};

#[derive(Template)]
#[template(path = "problem.html")]
struct Problem {
    page: Page,
    heading: String,
    advice: String,
}

/// `None` for a refusal that only a program can meet.
pub fn page(error: &Error) -> Result<Option<String>, Failure> {
    let (heading, advice) = match error {
        Error::NotFound | Error::NoPuzzle => ("problem.missing", line("problem.missing_advice").to_string()),
        Error::Unavailable(failure) if failure.is_over_allowance() => ("problem.busy", error.message()),
        Error::RateLimited => ("problem.busy", error.message()),
        Error::Unavailable(_) => ("problem.down", line("problem.down_advice").to_string()),
        _ => return Ok(None),
    };
    let heading = line(heading).to_string();
    render(&Problem { page: Page::plain(&heading, "/"), heading, advice }).map(Some)
}
