//! Every page, from one layout. Game pages are rendered at build time by [`prerender`], the rest by the Worker.

pub mod answers;
pub mod devil;
mod espresso;
mod games;
mod month;
mod price;
pub mod sudoku;

pub use askama::Error as RenderError;
use askama::Template;
use games::{GAMES, Game};
use serde_json::json;

pub const DEFAULT_TITLE: &str = "Price Check";

/// Sent with every page: by the Worker, and through `_headers` for static files.
pub const SECURITY_HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
];

pub struct Site {
    /// The price game's name.
    pub title: String,
    /// The origin, or empty before the first deploy.
    pub url: String,
    /// The version of the built scripts and styles.
    pub assets: String,
}

impl Site {
    fn asset(&self, file: &str) -> String {
        format!("/assets/{}/{file}", self.assets)
    }
}

/// What `layout.html` needs. Every page's template has one, named `page`.
struct Page<'a> {
    site: &'a Site,
    game: &'static Game,
    title: String,
    description: String,
    path: String,
    /// The path of the link preview's picture.
    image: String,
    /// The script: `web/<island>/main.js`.
    island: &'static str,
    /// The styles: `public/css/<style>.css`.
    style: &'static str,
    /// The other built files that the page needs in order to work offline, such as `sudoku_bg.wasm`.
    needs: &'static [&'static str],
    /// What the script asks for as soon as it runs, and the browser can therefore fetch beside it.
    first_call: Option<&'static str>,
    /// Whether the game cannot begin without `needs`.
    waits_for_needs: bool,
}

impl<'a> Page<'a> {
    /// A game's own page. Its other pages start from this.
    fn of(site: &'a Site, game: &'static Game) -> Self {
        Self {
            site,
            game,
            title: game.name(site).into(),
            description: game.pitch.into(),
            path: game.path.into(),
            image: format!("/previews/{}.png", game.id),
            island: game.id,
            style: game.id,
            needs: &[],
            first_call: Some("/api/time"),
            waits_for_needs: true,
        }
    }

    /// A page to read rather than play.
    fn plain(site: &'a Site, title: &str, path: &str) -> Self {
        let title = format!("{title} · {}", site.title);
        Self {
            title,
            path: path.into(),
            island: "plain",
            style: "reading",
            first_call: None,
            ..Self::of(site, &games::PRICE)
        }
    }
}

#[derive(Template)]
#[template(path = "problem.html")]
struct Problem<'a> {
    page: Page<'a>,
    code: u16,
    heading: &'a str,
    advice: &'a str,
}

fn problem(site: &Site, code: u16, heading: &str, advice: &str) -> askama::Result<String> {
    Problem { page: Page::plain(site, heading, "/"), code, heading, advice }.render()
}

pub fn not_found(site: &Site) -> askama::Result<String> {
    problem(
        site,
        404,
        "Not on our shelves",
        "Nothing is at this address. If you are after an answer, it has not been published.",
    )
}

pub fn unavailable(site: &Site) -> askama::Result<String> {
    problem(site, 503, "Back in a moment", "This page could not be fetched just now. Please try again shortly.")
}

pub fn busy(site: &Site, code: u16, advice: &str) -> askama::Result<String> {
    problem(site, code, "A busy day", advice)
}

/// The files to write under `public/`, each with its text.
pub fn prerender(site: &Site) -> askama::Result<Vec<(&'static str, String)>> {
    Ok(vec![
        ("index.html", price::daily(site)?),
        ("unlimited.html", price::unlimited(site)?),
        ("archive.html", price::archive(site)?),
        ("sudoku.html", sudoku::page(site, None)?),
        ("devil.html", devil::game(site, false)?),
        ("dial-in.html", espresso::dial_in(site)?),
        ("shot.html", espresso::shot(site)?),
        ("manifest.webmanifest", manifest(site)),
        ("_headers", headers()),
    ])
}

fn manifest(site: &Site) -> String {
    let icon = |size| json!({ "src": format!("/icons/{size}.png"), "sizes": format!("{size}x{size}"), "purpose": "any maskable" });
    json!({
        "name": site.title,
        "description": games::PRICE.pitch,
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f6eedd",
        "theme_color": "#123f39",
        "icons": [icon(192), icon(512)],
        "shortcuts": GAMES.iter().map(|game| json!({ "name": game.name(site), "url": game.path })).collect::<Vec<_>>(),
    })
    .to_string()
}

fn headers() -> String {
    let secure = SECURITY_HEADERS.map(|(name, value)| format!("  {name}: {value}\n")).concat();
    format!("/*\n{secure}/assets/*\n  cache-control: public, max-age=31536000, immutable\n")
}
