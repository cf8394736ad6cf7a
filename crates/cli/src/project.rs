//! Where the project's files are, and which site a command is meant for.

use std::{
    env, fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result, ensure};
use lists::{Notation, SiteHabits};
use protocol::Settings;
use rules::{Calendar, Timestamp};
use serde::Deserialize;

const DEFAULT_PORT: u16 = 8787;

#[derive(clap::Args)]
#[command(next_help_heading = "Which site")]
pub struct Project {
    /// The deployed site, not the local one
    #[arg(long, global = true, conflicts_with_all = ["port", "state"])]
    pub remote: bool,
    /// The local site's port, as given to npm start [default: 8787]
    #[arg(long, global = true, value_name = "N")]
    port: Option<u16>,
    /// The local site's state folder, as given to npm start
    #[arg(long, global = true, value_name = "DIR")]
    state: Option<PathBuf>,
}

/// `build/site.json`, which `npm run rollover` writes from `site/site.toml`.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    pub settings: Settings,
    pub calendar: Calendar,
    notation: Option<Notation>,
}

impl Site {
    pub fn habits(&self) -> SiteHabits {
        SiteHabits::new(self.settings.currency, self.notation)
    }
}

impl Project {
    pub fn root(&self) -> PathBuf {
        env::var_os("ROLLOVER_ROOT").map_or_else(|| ".".into(), PathBuf::from)
    }

    pub fn site(&self) -> Result<Site> {
        let path = self.root().join("build/site.json");
        if !path.exists() {
            return Ok(Site::default());
        }
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(&path)?)?);
        read().with_context(|| format!("Cannot read {}", path.display()))
    }

    pub fn secrets_path(&self) -> PathBuf {
        match &self.state {
            _ if self.remote => self.root().join(".remote.vars"),
            Some(state) => state.join(".dev.vars"),
            None => self.root().join(".dev.vars"),
        }
    }

    pub fn url(&self) -> Result<String> {
        if !self.remote {
            return Ok(format!("http://127.0.0.1:{}", self.port.unwrap_or(DEFAULT_PORT)));
        }
        let url = self.site()?.settings.url;
        ensure!(!url.is_empty(), "site/site.toml has no url. The first `npm run deploy` fills it in.");
        let is_private = url.starts_with("https://") || url.starts_with("http://127.0.0.1:");
        ensure!(is_private, "The url in site/site.toml must begin with https://, as the admin token is sent there.");
        Ok(url.trim_end_matches('/').to_owned())
    }

    /// Another command for the same site, quoted for a message.
    pub fn command(&self, words: &str) -> String {
        let remote = if self.remote { " --remote" } else { "" };
        let port = self.port.map(|port| format!(" --port {port}")).unwrap_or_default();
        let state = self.state.as_ref().map(|state| format!(" --state {state:?}")).unwrap_or_default();
        format!("`npm run rollover -- {words}{remote}{port}{state}`")
    }

    /// Runs the project's wrangler, and returns what it printed.
    pub fn wrangler(&self, args: &[&str], input: &str) -> Result<Vec<u8>> {
        let mut child = Command::new("node")
            .arg("node_modules/wrangler/bin/wrangler.js")
            .args(args)
            .current_dir(self.root())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .context("Cannot run node, which wrangler needs")?;
        let sent = child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output()?;
        let name = args.get(..2).unwrap_or(args).join(" ");
        let printed = String::from_utf8_lossy(&[output.stdout.as_slice(), &output.stderr].concat()).into_owned();
        ensure!(output.status.success(), "`wrangler {name}` failed.\n{}", printed.trim());
        sent.transpose()?;
        Ok(output.stdout)
    }
}

/// This machine's clock. A command that has a site to ask uses the site's.
pub fn local_now() -> Timestamp {
    Timestamp::from_millis(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64)
}

/// Writes a file that only its owner can read, whole or not at all.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let folder = std::path::absolute(path)?.with_file_name("");
        fs::create_dir_all(&folder)?;
        // The name begins as the file's own does, so that .gitignore covers one left by a crash.
        let mut file = tempfile::NamedTempFile::with_prefix_in(path.file_name().unwrap_or_default(), folder)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().with_context(|| format!("Cannot write {}", path.display()))
}
