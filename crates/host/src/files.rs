//! The text files of the static site. The build asks the Worker's own wasm for them.

use askama::Template;
use platform::{Error, Failure, OwnPage, line, site};
use serde_json::json;

use crate::{Page, games, problem, render};

/// The first parts of the paths that the Worker keeps for itself.
const RESERVED: [&str; 9] = ["admin", "api", "assets", "icons", "index", "media", "previews", "sitemaps", "404"];

#[derive(Template)]
#[template(path = "own.html")]
struct Own {
    page: Page,
    own: &'static OwnPage,
}

/// Each file's path under `public/`, with its text.
pub fn all() -> Result<Vec<(String, String)>, Failure> {
    let file = |path: &str| {
        format!("{}.html", Some(path.trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index"))
    };
    let mut files = vec![("manifest.webmanifest".into(), manifest()), ("_headers".into(), headers())];
    for game in games() {
        files.extend((game.pages)()?.into_iter().map(|(path, html)| (file(path), html)));
    }
    for own in &site().pages {
        let is_a_games =
            games().iter().any(|game| game.path == own.path || game.other_paths.contains(&own.path.as_str()));
        if is_a_games || RESERVED.contains(&own.path.trim_start_matches('/')) {
            return Err(Failure(format!(
                "site/pages{0}.md: the site already uses {0}. Give the file another name.",
                own.path
            )));
        }
        files.push((file(&own.path), render(&Own { page: Page::plain(&own.title, &own.path), own })?));
    }
    files.extend(problem::page(&Error::NotFound)?.map(|html| ("404.html".into(), html)));
    files.extend((start_path() != "/").then(|| ("_redirects".into(), format!("/ {} 302\n", start_path()))));
    Ok(files)
}

/// `/`, unless no game that is on lives there.
fn start_path() -> &'static str {
    games().iter().find(|game| game.path == "/").or(games().first()).map_or("/", |game| game.path)
}

fn manifest() -> String {
    let icon = |size| json!({ "src": format!("/icons/{size}.png"), "sizes": format!("{size}x{size}"), "purpose": "any maskable" });
    let shortcut = |game: &&crate::Game| json!({ "name": game.line("name").to_string(), "url": game.path });
    json!({
        "name": line("site.name").to_string(),
        "description": Page::plain("", "/").description,
        "lang": site().settings.language,
        "id": "/",
        "scope": "/",
        "start_url": start_path(),
        "display": "standalone",
        "background_color": site().background_colour,
        "theme_color": site().theme_colour,
        "icons": [icon(192), icon(512)],
        "shortcuts": games().iter().map(shortcut).collect::<Vec<_>>(),
    })
    .to_string()
}

fn headers() -> String {
    let secure = site().security_headers().map(|(name, value)| format!("  {name}: {value}\n")).concat();
    let private = "  content-security-policy: frame-ancestors 'none'\n  x-robots-tag: noindex\n";
    let admin = format!("/admin\n{private}/admin/*\n{private}");
    format!("/*\n{secure}/assets/*\n  cache-control: public, max-age=31536000, immutable\n{admin}")
}
