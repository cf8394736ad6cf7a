//! The operator's site. It is told to the Worker as it starts, and not compiled in, so changing it needs no Rust.

use std::{cell::Cell, sync::LazyLock};

use protocol::Settings;
use rules::Calendar;
use serde::Deserialize;

thread_local! {
    static SITE: Cell<Option<&'static Site>> = const { Cell::new(None) };
}

/// The settings, and what `scripts/site` has worked out from them and from the operator's files.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Site {
    pub settings: Settings,
    pub calendar: Calendar,
    /// The version of the built scripts and styles.
    pub assets: String,
    /// Whether the language writes `4,99`.
    pub has_decimal_comma: bool,
    /// The colour of the browser's own bars, and of the installed app while it opens.
    pub theme_colour: String,
    pub background_colour: String,
    /// The size at which the header shows the logo, if there is one.
    pub logo: Option<[u32; 2]>,
    pub has_style: bool,
    pub pages: Vec<OwnPage>,
}

/// One of `site/pages`.
#[derive(Deserialize)]
pub struct OwnPage {
    pub path: String,
    pub title: String,
    /// Only the build is given this.
    #[serde(default)]
    pub html: String,
}

pub fn site() -> &'static Site {
    static DEFAULT: LazyLock<Site> = LazyLock::new(Site::default);
    SITE.get().unwrap_or_else(|| &DEFAULT)
}

impl Site {
    pub fn install(self) {
        SITE.set(Some(Box::leak(Box::new(self))));
    }

    pub fn asset(&self, file: &str) -> String {
        format!("/assets/{}/{file}", self.assets)
    }

    /// Sent with every page: by the Worker, and through `_headers` for static files.
    pub fn security_headers(&self) -> [(&'static str, String); 4] {
        let framers = if self.settings.embed.is_empty() { "'none'".into() } else { self.settings.embed.join(" ") };
        let policy = format!(
            "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; font-src 'self'; \
             connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; \
             frame-ancestors {framers}"
        );
        [
            ("content-security-policy", policy),
            ("x-content-type-options", "nosniff".into()),
            ("referrer-policy", "same-origin".into()),
            ("permissions-policy", "camera=(), geolocation=(), microphone=()".into()),
        ]
    }
}
