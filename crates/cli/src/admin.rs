//! The client of the Worker's admin API. Every call there is safe to repeat, so a lost one is simply sent again.

use std::{cell::Cell, thread::sleep, time::Duration};

use anyhow::{Context, Result, anyhow, bail};
use protocol::{
    Attachment, Change, Commit, Correction, DayTotals, Editor, Invitation, Page, Photo, Puzzle, Status, frames,
};
use rules::Day;
use serde::{Serialize, de::DeserializeOwned};
use ureq::{Agent, http};

use crate::{
    project::Project,
    secrets::{ADMIN_TOKEN, Secrets},
};

const RETRIES: u32 = 5;
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const RATE_LIMIT_WAITS: u32 = 10;
const LONGEST_WAIT_SECONDS: u64 = 60;
const MAX_ANSWER_BYTES: u64 = 64 << 20;

pub struct Admin<'a> {
    project: &'a Project,
    agent: Agent,
    pub url: String,
    token: String,
    /// Until the site has answered once, a failure to connect means that it is not there.
    has_answered: Cell<bool>,
}

impl<'a> Admin<'a> {
    pub fn new(project: &'a Project) -> Result<Self> {
        let (url, path) = (project.url()?, project.secrets_path());
        let token = Secrets::read(&path)?.get(ADMIN_TOKEN);
        let token =
            token.with_context(|| format!("There is no {ADMIN_TOKEN} in {}. {}", path.display(), remedy(project)))?;
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(ureq::Proxy::try_from_env().filter(|_| url.starts_with("https:")))
            .timeout_connect(Some(Duration::from_secs(15)))
            .timeout_global(Some(Duration::from_secs(120)));
        Ok(Self { project, agent: config.build().into(), url, token, has_answered: Cell::new(false) })
    }

    /// Known to this site's operator alone, so that nobody else can work out a shuffle from the list.
    pub fn shuffle_secret(&self, status: &Status) -> String {
        leaks::digest(format!("shuffle {} {}", self.token, status.bank_version).as_bytes())
    }

    pub fn bank_status(&self) -> Result<Status> {
        let off = "The price game is off, so the site has no bank. Add \"price\" to games in site/site.toml.";
        Some(self.status()?).filter(|status| status.uses_bank).ok_or_else(|| anyhow!(off))
    }

    pub fn status(&self) -> Result<Status> {
        self.get("status")
    }

    /// The whole bank in date order, be it the demo.
    pub fn puzzles(&self) -> Result<Vec<Puzzle>> {
        self.list("puzzles")
    }

    pub fn totals(&self) -> Result<Vec<DayTotals>> {
        self.list("totals")
    }

    /// The photos that were lately uploaded or let go of.
    pub fn spare_photos(&self) -> Result<Vec<Photo>> {
        self.list("photos/spare")
    }

    pub fn stage(&self, import: &str, chunk: usize, changes: &[Change]) -> Result<()> {
        self.send("PUT", &format!("imports/{import}/{chunk}"), changes).map(drop)
    }

    pub fn commit(&self, import: &str, commit: &Commit) -> Result<()> {
        self.send("POST", &format!("imports/{import}"), commit).map(drop)
    }

    pub fn upload<'b>(&self, photos: impl IntoIterator<Item = &'b [u8]>) -> Result<Vec<Photo>> {
        self.parse(&self.call("POST", "photos", "application/octet-stream", &frames::join(photos))?)
    }

    /// A missing photo comes back empty.
    pub fn download(&self, versions: &[&str]) -> Result<Vec<Vec<u8>>> {
        let body = self.send("POST", "photos/download", versions)?;
        let photos = frames::split(&body).filter(|photos| photos.len() == versions.len());
        Ok(photos.context("The site's photos arrived cut short.")?.into_iter().map(Vec::from).collect())
    }

    pub fn attach(&self, attachments: &[Attachment]) -> Result<()> {
        attachments
            .chunks(protocol::MAX_PHOTOS_PER_CALL)
            .try_for_each(|some| self.send("POST", "photos/attach", some).map(drop))
    }

    pub fn correct(&self, date: Day, correction: &Correction) -> Result<()> {
        self.send("POST", &format!("puzzles/{date}/correct"), correction).map(drop)
    }

    pub fn withdraw(&self, date: Day) -> Result<()> {
        self.call("POST", &format!("puzzles/{date}/withdraw"), "application/json", b"{}").map(drop)
    }

    pub fn editors(&self) -> Result<Vec<Editor>> {
        self.get("editors")
    }

    pub fn invite(&self, invitation: &Invitation) -> Result<()> {
        self.send("POST", "editors/add", invitation).map(drop)
    }

    pub fn remove_editor(&self, name: &str) -> Result<()> {
        self.send("POST", "editors/remove", &serde_json::json!({ "name": name })).map(drop)
    }

    fn list<T: DeserializeOwned>(&self, path: &str) -> Result<Vec<T>> {
        let Page { mut rows, mut next } = self.get(path)?;
        while let Some(after) = next {
            let page: Page<T> = self.get(&format!("{path}?after={after}"))?;
            rows.extend(page.rows);
            next = page.next;
        }
        Ok(rows)
    }

    fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        self.parse(&self.call("GET", path, "application/json", b"")?)
    }

    fn send(&self, method: &str, path: &str, body: &(impl Serialize + ?Sized)) -> Result<Vec<u8>> {
        self.call(method, path, "application/json", &serde_json::to_vec(body)?)
    }

    fn parse<T: DeserializeOwned>(&self, body: &[u8]) -> Result<T> {
        serde_json::from_slice(body)
            .with_context(|| format!("{} does not answer as this version of Rollover does", self.url))
    }

    fn call(&self, method: &str, path: &str, content_type: &str, body: &[u8]) -> Result<Vec<u8>> {
        let (mut retries, mut waits) = (0, 0);
        loop {
            let failure = match self.attempt(method, path, content_type, body) {
                Ok(answer) if answer.status().is_success() => return Ok(answer.into_body()),
                Ok(answer) if answer.status() == 429 && message(&answer).is_some() && waits < RATE_LIMIT_WAITS => {
                    let seconds = retry_after(&answer).unwrap_or(LONGEST_WAIT_SECONDS).min(LONGEST_WAIT_SECONDS);
                    eprintln!("The site limits how fast it is called. Waiting {seconds} seconds.");
                    sleep(Duration::from_secs(seconds));
                    waits += 1;
                    continue;
                }
                Ok(answer)
                    if answer.status().is_server_error() && retry_after(&answer) <= Some(LONGEST_WAIT_SECONDS) =>
                {
                    self.refusal(&answer)
                }
                Ok(answer) => return Err(self.refusal(&answer)),
                Err(error) if self.has_answered.get() => anyhow!("Lost the connection to {}: {error}", self.url),
                Err(error) if self.project.remote => bail!("Cannot reach {}: {error}", self.url),
                Err(_) => {
                    bail!(
                        "No site answers at {}. Run `npm start` and give both the same --port, or add --remote for the deployed site.",
                        self.url
                    )
                }
            };
            if retries == RETRIES {
                return Err(failure);
            }
            sleep(FIRST_PAUSE * (1 << retries));
            retries += 1;
        }
    }

    fn attempt(&self, method: &str, path: &str, content_type: &str, body: &[u8]) -> Result<Answer, ureq::Error> {
        let request = http::Request::builder()
            .method(method)
            .uri(format!("{}/api/admin/{path}", self.url))
            .header("authorization", format!("Bearer {}", self.token))
            .header("content-type", content_type);
        let answer =
            if body.is_empty() { self.agent.run(request.body(())?) } else { self.agent.run(request.body(body)?) };
        let (head, body) = answer?.into_parts();
        self.has_answered.set(true);
        Ok(Answer::from_parts(head, body.into_with_config().limit(MAX_ANSWER_BYTES).read_to_vec()?))
    }

    fn refusal(&self, answer: &Answer) -> anyhow::Error {
        let (url, status) = (&self.url, answer.status());
        match message(answer) {
            Some(_) if status == 401 => {
                let path = self.project.secrets_path();
                anyhow!("{url} refused the {ADMIN_TOKEN} in {}. {}", path.display(), remedy(self.project))
            }
            Some(_) if status == 404 && !self.has_admin_routes() => {
                anyhow!(
                    "{url} has no usable {ADMIN_TOKEN}. {} sets one.",
                    self.project.command("keys reset --admin-only")
                )
            }
            Some(message) => anyhow!("{url} answered {}: {message}", status.as_u16()),
            None if status == 429 => anyhow!(
                "Cloudflare answered 429 in place of {url}. It does that once the Free plan's 100,000 requests of a day are \
                 used up. The site is back at 00:00 UTC, or at once on the Workers Paid plan."
            ),
            None => anyhow!("{url} answered {status}, and not as a Rollover site does."),
        }
    }

    fn has_admin_routes(&self) -> bool {
        !self.attempt("GET", "status", "application/json", b"").is_ok_and(|answer| answer.status() == 404)
    }
}

type Answer = http::Response<Vec<u8>>;

/// What the Worker said, unless it was something else that answered.
fn message(answer: &Answer) -> Option<String> {
    let body: serde_json::Value = serde_json::from_slice(answer.body()).ok()?;
    Some(body.pointer("/error/message")?.as_str()?.to_owned())
}

fn retry_after(answer: &Answer) -> Option<u64> {
    answer.headers().get("retry-after")?.to_str().ok()?.parse().ok()
}

fn remedy(project: &Project) -> String {
    if project.remote {
        format!("Copy the file from the machine that deployed, or run {}.", project.command("keys reset --admin-only"))
    } else {
        "Run `npm start`, and give this command the same --state and --port.".into()
    }
}
