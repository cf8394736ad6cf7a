//! Telling the wasm which site it is. `entry.js` does so as the Worker starts, and the build in order to render it.

use host::{Game, games};
use platform::{Site, words::Words};
use protocol::Settings;
use rules::{Calendar, Currency, Timestamp};
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

use crate::{games::ALL, jobs, routes};

#[wasm_bindgen]
pub fn configure(site: &str, words: Words) -> Result<(), JsError> {
    platform::words::install(words);
    install(site)
}

fn install(site: &str) -> Result<(), JsError> {
    let site: Site = serde_json::from_str(site)?;
    host::turn_on(chosen(&site.settings).map_err(|cause| JsError::new(&cause))?);
    site.install();
    Ok(())
}

/// The paths that `entry.js` sends to `playMove`.
#[wasm_bindgen(js_name = movePaths)]
pub fn move_paths() -> Vec<String> {
    let homes = games().iter().flat_map(|game| game.moves);
    homes.flat_map(|(home, _)| routes::ACTIONS.map(|action| format!("{home}/{action}"))).collect()
}

/// From `site.toml` as JSON to every setting as JSON. It throws a sentence that begins with the key at fault.
#[wasm_bindgen(js_name = checkSettings)]
pub fn check_settings(table: &str) -> Result<String, String> {
    let mut settings = Settings::from_table(&serde_json::from_str(table).map_err(|error| error.to_string())?)?;
    for (key, table) in &settings.of_games {
        let game = ALL.iter().find(|game| game.id == key).ok_or_else(|| unknown_key(key))?;
        (game.check_settings)(table).map_err(|cause| format!("{key}: {cause}"))?;
    }
    settings.games = Some(chosen(&settings)?.iter().map(|game| game.id.into()).collect());
    serde_json::to_string(&settings).map_err(|error| error.to_string())
}

fn unknown_key(key: &str) -> String {
    let defaults = json!(Settings::default());
    let keys: Vec<_> = defaults.as_object().into_iter().flat_map(Map::keys).map(String::as_str).collect();
    format!("{key}: there is no such setting. The settings are {}", keys.join(", "))
}

fn chosen(settings: &Settings) -> Result<Vec<&'static Game>, String> {
    let Some(ids) = &settings.games else { return Ok(ALL.to_vec()) };
    let mut chosen: Vec<&Game> = Vec::new();
    for id in ids {
        let known = || ALL.iter().map(|game| game.id).collect::<Vec<_>>().join(", ");
        let game =
            ALL.iter().find(|game| game.id == id).ok_or_else(|| format!("games: {id:?} is not one of {}", known()))?;
        if chosen.iter().any(|earlier| earlier.id == id) {
            return Err(format!("games: {id:?} is there twice"));
        }
        chosen.push(game);
    }
    if chosen.is_empty() { Err("games: a site needs at least one".into()) } else { Ok(chosen) }
}

/// What a browser must know and cannot work out, as JSON. `decimals` has the currencies that do not have two.
#[wasm_bindgen(js_name = browserFacts)]
pub fn browser_facts() -> String {
    let codes =
        ('A'..='Z').flat_map(|a| ('A'..='Z').flat_map(move |b| ('A'..='Z').map(move |c| String::from_iter([a, b, c]))));
    let odd = codes
        .filter_map(|code| Some((code.parse::<Currency>().ok()?.decimals(), code)))
        .filter(|(decimals, _)| *decimals != 2);
    let decimals: Map<String, Value> = odd.map(|(decimals, code)| (code, decimals.into())).collect();
    json!({ "graceMinutes": rules::GRACE_MINUTES, "decimals": decimals }).to_string()
}

/// The cron of each job that a site needs, as JSON.
#[wasm_bindgen]
pub fn crons(site: &str) -> Result<String, JsError> {
    install(site)?;
    Ok(Value::Object(jobs::wanted().map(|job| (jobs::name(job).into(), jobs::cron(job).into())).collect()).to_string())
}

/// The configured site's static files and games, as JSON.
#[wasm_bindgen]
pub fn prerender() -> Result<String, JsError> {
    let games: Vec<_> = games().iter().map(|game| json!({ "id": game.id, "icon": game.icon })).collect();

    Ok(json!({ "files": host::files::all()?, "games": games }).to_string())
}

/// Whether two calendars, as JSON, have the same days in play at an instant.
#[wasm_bindgen(js_name = calendarsAgree)]
pub fn calendars_agree(one: &str, other: &str, millis: f64) -> Result<bool, JsError> {
    let days = |json| {
        serde_json::from_str(json).map(|calendar: Calendar| calendar.live_days(Timestamp::from_millis(millis as i64)))
    };
    Ok(days(one)? == days(other)?)
}
