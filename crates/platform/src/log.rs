//! One JSON object a line. A detail never holds a token, key, price or address.

use serde_json::json;

pub fn info(event: &str, detail: &str) {
    worker::console_log!("{}", json!({ "level": "info", "event": event, "detail": detail }));
}

pub fn error(event: &str, detail: &str) {
    worker::console_error!("{}", json!({ "level": "error", "event": event, "detail": detail }));
}
