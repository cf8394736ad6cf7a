//! Editors, and signing their browsers in and out. D1 holds only hashes, and is asked on every call, so a removal or a
//! sign-out takes effect at once.

use platform::{App, Call, Error, Result, db::sql, random::random_id, reply};
use protocol::{Editor, Invitation, MAX_EDITOR_CHARS};
use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha256};
use worker::Response;

const COOKIE: &str = "editor";
const LINK_MINUTES: i32 = 24 * 60;
/// A browser that does not open the page for this long is signed out.
const SESSION_MINUTES: i32 = 90 * 24 * 60;

#[derive(Deserialize)]
struct Named {
    name: String,
}

fn digest(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

fn session_of(call: &Call) -> Option<String> {
    let cookies = call.header("cookie")?;
    cookies.split(';').find_map(|cookie| cookie.trim().strip_prefix(COOKIE)?.strip_prefix('=').map(String::from))
}

/// Refuses what another site made the browser send. `SameSite` alone would trust the shop's other subdomains.
fn check_own_page(call: &Call) -> Result<()> {
    let is_own = match call.header("origin") {
        Some(origin) => origin == call.url()?.origin(),
        None => {
            call.get().is_ok()
                && call.header("sec-fetch-site").is_none_or(|site| site == "same-origin" || site == "none")
        }
    };
    is_own.then_some(()).ok_or(Error::Forbidden)
}

/// The editor whose browser sent this.
pub async fn signed_in(call: &Call) -> Result<String> {
    let session = session_of(call).ok_or(Error::Unauthorized)?;
    check_own_page(call)?;
    let query =
        sql("SELECT name FROM editors WHERE session = ?1 AND expires_at > ?2", (digest(&session), call.app.now))?;
    Ok(call.app.db()?.read(query).await?.first::<Named>()?.ok_or(Error::Unauthorized)?.name)
}

/// Uses up the link in the body. With none, it renews the browser's own session.
pub async fn sign_in(call: &Call) -> Result<Response> {
    #[derive(Deserialize)]
    struct Body {
        link: Option<String>,
        /// Random, and the same when the page sends the call again, so that a lost answer does not waste the link.
        nonce: Option<String>,
    }
    check_own_page(call)?;
    let Body { link, nonce } = call.json("POST").await?;
    let session = match &link {
        Some(link) => digest(&format!("{link} {}", nonce.map_or_else(random_id, Ok)?)),
        None => session_of(call).ok_or(Error::Unauthorized)?,
    };
    let link = link.as_deref().map(digest);
    let claim = "UPDATE editors SET session = ?2, expires_at = ?4
                 WHERE (link = ?1 AND session IS NULL OR session = ?2) AND expires_at > ?3 RETURNING name";
    let now = call.app.now;
    let [claimed] =
        call.app.db()?.write([sql(claim, (link, digest(&session), now, now.plus_minutes(SESSION_MINUTES)))?]).await?;
    let Named { name } = claimed.first()?.ok_or(Error::Unauthorized)?;
    with_cookie(call, reply::json(&json!({ "name": name }))?, &session, SESSION_MINUTES)
}

pub async fn sign_out(call: &Call) -> Result<Response> {
    check_own_page(call)?;
    call.body("POST", protocol::MAX_JSON_BYTES).await?;
    let end = sql("UPDATE editors SET expires_at = '' WHERE session = ?1", (session_of(call).as_deref().map(digest),))?;
    call.app.db()?.write([end]).await?;
    with_cookie(call, reply::json(&json!({}))?, "", 0)
}

/// The path keeps it off every player's request. Safari takes no secure cookie from a local site.
fn with_cookie(call: &Call, response: Response, session: &str, minutes: i32) -> Result<Response> {
    let secure = if call.url()?.protocol() == "https:" { "; Secure" } else { "" };
    let cookie =
        format!("{COOKIE}={session}; Path=/api/admin; Max-Age={}; HttpOnly; SameSite=Strict{secure}", minutes * 60);
    response.headers().set("set-cookie", &cookie)?;
    Ok(response)
}

/// The routes under `/api/admin/editors`, which only the admin token may call.
pub async fn manage(call: &Call, path: &[&str]) -> Result<Response> {
    let app = &call.app;
    let change = match path {
        [] => return reply::json(&list(&call.get()?.app).await?),
        ["add"] => {
            let Invitation { name, digest } = call.json("POST").await?;
            if !(1..=MAX_EDITOR_CHARS).contains(&name.chars().count()) || name.contains(char::is_control) {
                return Err(Error::BadRequest(format!("A name is one line of up to {MAX_EDITOR_CHARS} characters.")));
            }
            let add = "INSERT OR IGNORE INTO editors (link, name, expires_at) VALUES (?1, ?2, ?3)";
            sql(add, (digest, name, app.now.plus_minutes(LINK_MINUTES)))?
        }
        ["remove"] => sql("DELETE FROM editors WHERE name = ?1", (call.json::<Named>("POST").await?.name,))?,
        _ => return Err(Error::NotFound),
    };
    app.db()?.write([change]).await?;
    reply::json(&json!({}))
}

async fn list(app: &App) -> Result<Vec<Editor>> {
    let query = "SELECT name, count(session) FILTER (WHERE expires_at > ?1) AS browsers,
                   max(expires_at) FILTER (WHERE session IS NULL AND expires_at > ?1) AS linkUntil
                 FROM editors GROUP BY name ORDER BY name";
    Ok(app.db()?.read(sql(query, (app.now,))?).await?.all()?)
}
