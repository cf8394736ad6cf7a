use std::cell::Cell;

use futures_util::future::LocalBoxFuture;
use platform::{App, Call, Failure, Line, Result, line};
use protocol::Status;
use serde_json::Value;
use worker::Response;

pub type Pending<'a, T> = LocalBoxFuture<'a, T>;

/// Answers a path, given as its segments, or says `None` if it is not the game's.
type Router = for<'a> fn(&'a Call, &'a [&'a str]) -> Pending<'a, Result<Option<Response>>>;

/// As a [`Router`], for a caller who has been let in: this editor, or else the holder of the admin token.
type AdminRouter = for<'a> fn(&'a Call, Option<&'a str>, &'a [&'a str]) -> Pending<'a, Result<Option<Response>>>;
/// Plays a `start`, `guess` or `resume`, from the request's body to the answer's.
pub type Player = for<'a> fn(&'a Call, &'a str, &'a [u8]) -> Pending<'a, Result<Vec<u8>>>;

/// Each static page's path, with its HTML.
type Pages = Vec<(&'static str, String)>;

/// All that the site knows of a game. Routing, navigation, the sitemap and the jobs follow from those that are on.
pub struct Game {
    /// Also its folder, its section of the wording, its key in the browser's history, and its script and styles.
    pub id: &'static str,
    pub path: &'static str,
    /// An SVG path, stroked on a 24 by 24 grid.
    pub icon: &'static str,
    pub pages: fn() -> Result<Pages, Failure>,
    /// The paths for the sitemap besides its own.
    pub other_paths: &'static [&'static str],
    pub feed: Option<&'static str>,
    pub route: Router,
    /// The addresses under which it takes moves, by the Worker's fastest way in.
    pub moves: &'static [(&'static str, Player)],
    /// The routes under `/api/admin`.
    pub admin: AdminRouter,
    /// Checks its own table in `site.toml`.
    pub check_settings: fn(&Value) -> Result<(), String>,
    /// The jobs that it needs besides [`Job::CatchUp`], which always runs.
    pub jobs: &'static [Job],
    pub work: for<'a> fn(&'a App, Job) -> Pending<'a, Work>,
    /// Deletes what it no longer needs.
    pub tidy: for<'a> fn(&'a App) -> Pending<'a, Vec<Step>>,
    /// Fails when today cannot be played.
    pub health: for<'a> fn(&'a App) -> Pending<'a, Result<(), Failure>>,
    pub status: for<'a> fn(&'a App, &'a mut Status) -> Pending<'a, Result<(), Failure>>,
}

/// A run may be late, doubled or missed, so each works from the clock and from what D1 lacks, never from its planned time.
#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    /// Just before midnight.
    Photo,
    /// Just after the day is over.
    Publish,
    /// Hourly.
    CatchUp,
}

/// What one step of a job did, which may be nothing worth a word.
pub type Step = Result<String, Failure>;

#[derive(Default)]
pub struct Work {
    pub steps: Vec<Step>,
    /// It has used the CPU time that tidying would need.
    pub is_heavy: bool,
}

impl Game {
    /// A game that is played wholly in the browser. Any other sets more fields.
    pub const fn new(
        id: &'static str,
        path: &'static str,
        icon: &'static str,
        pages: fn() -> Result<Pages, Failure>,
    ) -> Self {
        Self {
            id,
            path,
            icon,
            pages,
            other_paths: &[],
            feed: None,
            route: |_, _| Box::pin(async { Ok(None) }),
            moves: &[],
            admin: |_, _, _| Box::pin(async { Ok(None) }),
            check_settings: |_| Err("this game has no settings".into()),
            jobs: &[],
            work: |_, _| Box::pin(async { Work::default() }),
            tidy: |_| Box::pin(async { Vec::new() }),
            health: |_| Box::pin(async { Ok(()) }),
            status: |_, _| Box::pin(async { Ok(()) }),
        }
    }

    /// A line of its own section of the wording.
    pub fn line(&self, key: &str) -> Line {
        line(format!("{}.{key}", self.id))
    }
}

thread_local! {
    static ON: Cell<&'static [&'static Game]> = const { Cell::new(&[]) };
}

/// The games that are on, in the operator's order.
pub fn games() -> &'static [&'static Game] {
    ON.get()
}

pub fn turn_on(games: Vec<&'static Game>) {
    ON.set(games.leak());
}
