use askama::{
    Template,
    filters::{Escaper, Html, Safe},
};
use platform::{Failure, Line, Site, line, site};

use crate::{Game, games};

/// What `layout.html` needs. Every page's template has one, named `page`.
pub struct Page {
    pub site: &'static Site,
    /// What its addresses begin with in link previews.
    pub origin: String,
    pub game: Option<&'static Game>,
    pub title: String,
    pub description: String,
    pub path: String,
    /// The path of the link preview's picture.
    pub image: String,
    /// `<script>.js`, in `web/` or in a game's own `web/`.
    pub script: &'static str,
    /// `<style>.css`, likewise.
    pub style: &'static str,
    /// The wasm that it runs: `<engine>_bg.wasm`.
    pub engine: Option<&'static str>,
    /// Whether the game cannot begin without that.
    pub waits_for_engine: bool,
    /// What the script asks for as soon as it runs, and the browser can therefore fetch beside it.
    pub first_call: Option<&'static str>,
    /// Whether the service worker keeps it.
    pub works_offline: bool,
}

impl Page {
    /// A game's own page. Its other pages start from this.
    pub fn of(game: &'static Game) -> Self {
        let name = game.line("name").to_string();
        Self {
            game: Some(game),
            description: game.line("pitch").to_string(),
            image: format!("/previews/{}.png", game.id),
            script: game.id,
            style: game.id,
            first_call: Some("/api/time"),
            works_offline: true,
            title: if site().settings.name.is_some() { titled(&name) } else { name },
            ..Self::plain("", game.path)
        }
    }

    /// A page to read rather than play.
    pub fn plain(title: &str, path: &str) -> Self {
        let first = games().first();
        Self {
            site: site(),
            origin: site().settings.url.clone(),
            game: None,
            title: titled(title),
            description: first.map(|game| game.line("pitch").to_string()).unwrap_or_default(),
            path: path.into(),
            image: first.map(|game| format!("/previews/{}.png", game.id)).unwrap_or_default(),
            script: "plain",
            style: "plain",
            engine: None,
            waits_for_engine: true,
            first_call: None,
            works_offline: false,
        }
    }

    pub fn games(&self) -> &'static [&'static Game] {
        games()
    }

    pub fn is_of(&self, game: &Game) -> bool {
        self.game.is_some_and(|own| own.id == game.id)
    }

    pub fn heading(&self) -> Line {
        self.game.map_or_else(|| line("site.name"), |game| game.line("name"))
    }

    pub fn feed(&self) -> Option<&'static str> {
        games().iter().find_map(|game| game.feed)
    }

    pub fn t(&self, key: &'static str) -> Line {
        line(key)
    }

    /// A line in which `**this**` is bold and `` `this` `` is a key. All else in it stays text.
    pub fn rich(&self, key: &'static str) -> Safe<String> {
        let mut html = String::new();
        // Writing to a string cannot fail.
        _ = Html.write_escaped_str(&mut html, &line(key).to_string());
        Safe(wrap(&wrap(&html, "**", "b"), "`", "kbd"))
    }
}

fn titled(title: &str) -> String {
    let name = line("site.name").to_string();
    if title == name { name } else { format!("{title} · {name}") }
}

fn wrap(html: &str, mark: &str, tag: &str) -> String {
    let part =
        |(index, part): (usize, &str)| if index % 2 == 1 { format!("<{tag}>{part}</{tag}>") } else { part.into() };
    html.split(mark).enumerate().map(part).collect()
}

pub fn render(template: &impl Template) -> Result<String, Failure> {
    template.render().map_err(|error| Failure(format!("a page did not render: {error}")))
}
