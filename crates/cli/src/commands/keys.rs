//! `keys init`, `keys rotate` and `keys reset`.
//!
//! Cloudflare never shows a secret again, so a new one is on disk before it is sent: in a pending file, which takes
//! the real one's place once the Worker has it.

use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    thread::sleep,
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail};

use crate::{
    admin::Admin,
    project::{Project, local_now},
    secrets::{ADMIN_TOKEN, RETIREMENT_HOURS, Ring, SIGNING_KEYS, Secrets, random},
    term::{Consent, say},
};

/// How wrangler, and the API behind it, say that the newest version is not the one deployed.
const ROLLED_BACK: [&str; 3] = ["isn't currently deployed", "code: 10214", "code: 10215"];
const POLLS: u32 = 120;
const POLL_PAUSE: Duration = Duration::from_millis(250);

#[derive(clap::Subcommand)]
pub enum Keys {
    /// Write a secrets file, if there is none (npm start and npm run deploy do this)
    Init,
    /// Sign new games with a new key; games in progress go on
    Rotate,
    /// Replace the secrets, when their file is lost or they have leaked; games in progress end
    Reset {
        /// Replace only the admin token, so that games in progress go on
        #[arg(long)]
        admin_only: bool,
        #[command(flatten)]
        consent: Consent,
    },
}

pub fn run(project: &Project, keys: &Keys) -> Result<()> {
    match keys {
        Keys::Init => init(project),
        Keys::Rotate => rotate(project),
        Keys::Reset { admin_only, consent } => reset(project, *admin_only, consent),
    }
}

fn init(project: &Project) -> Result<()> {
    let path = project.secrets_path();
    if !path.exists() {
        let mut secrets = Secrets::read(&path)?;
        fresh()?.iter().for_each(|(name, value)| secrets.set(name, value));
        secrets.write(&path)?;
        let advice = if project.remote { " Keep a copy somewhere safe." } else { "" };
        say!("Wrote new secrets to {}.{advice}", path.display());
    }
    Ok(())
}

fn rotate(project: &Project) -> Result<()> {
    let admin = Admin::new(project)?;
    let status = admin.status()?;
    let (path, pending) = (project.secrets_path(), pending_path(project));
    if Secrets::read(&path)?.ring().ids() != status.key_ids
        && pending.exists()
        && Secrets::read(&pending)?.ring().ids() == status.key_ids
    {
        fs::rename(pending, &path)?;
    }
    let old = Secrets::read(&path)?.ring();
    if old.ids() != status.key_ids {
        bail!(
            "The site's key ids are [{}], but {} has [{}], so rotating from here would end games in progress.\n{}, \
             or start afresh with {}.",
            status.key_ids.join(", "),
            path.display(),
            old.ids().join(", "),
            if project.remote { "Copy the file from the machine that last rotated" } else { "Restart `npm start`" },
            project.command("keys reset"),
        );
    }
    let new = old.rotated(status.now)?;
    install(project, &BTreeMap::from([(SIGNING_KEYS, new.secret())]))?;
    let ids = new.ids();
    for id in &ids {
        let is_old = old.ids().contains(id);
        say!("{id}  {}", if is_old { "kept for the games that it signed" } else { "signs new games" });
    }
    old.ids().iter().filter(|id| !ids.contains(id)).for_each(|id| say!("{id}  dropped"));
    say!("A rotation {RETIREMENT_HOURS} hours or more from now drops the kept keys.");
    for _ in 0..POLLS {
        if admin.status().is_ok_and(|status| status.key_ids == ids) {
            return Ok(());
        }
        sleep(POLL_PAUSE);
    }
    let remedy = if project.remote {
        "Check that the url in site/site.toml is this Worker's address"
    } else {
        "Restart `npm start`"
    };
    bail!("The new key is saved, but {} does not use it yet. {remedy}.", admin.url)
}

fn reset(project: &Project, admin_only: bool, consent: &Consent) -> Result<()> {
    let mut values = fresh()?;
    if admin_only {
        values.remove(SIGNING_KEYS);
        consent.require("This replaces the admin token, so other copies of the secrets file stop working.")?;
    } else {
        consent
            .require("This replaces every secret and ends all games in progress. Puzzles, totals and streaks stay.")?;
    }
    install(project, &values)?;
    say!("Replaced {}.", values.into_keys().collect::<Vec<_>>().join(" and "));
    Ok(())
}

fn fresh() -> Result<BTreeMap<&'static str, String>> {
    Ok([(SIGNING_KEYS, Ring::default().rotated(local_now())?.secret()), (ADMIN_TOKEN, random::<32>()?)].into())
}

/// Saves `values` and gives them to the Worker.
fn install(project: &Project, values: &BTreeMap<&str, String>) -> Result<()> {
    let path = project.secrets_path();
    let mut secrets = Secrets::read(&path)?;
    values.iter().for_each(|(name, value)| secrets.set(name, value));
    if !project.remote {
        secrets.write(&path)?;
        // `wrangler dev` reads its secrets again only when this file changes.
        let config = project.root().join("wrangler.json");
        let touched =
            fs::File::options().write(true).open(&config).and_then(|file| file.set_modified(SystemTime::now()));
        return touched.with_context(|| format!("Saved, but restart `npm start`: cannot touch {}", config.display()));
    }
    secrets.write(&pending_path(project))?;
    match project.wrangler(&["secret", "bulk"], &serde_json::to_string(values)?) {
        Ok(_) => {}
        Err(error) if ROLLED_BACK.iter().any(|sign| error.to_string().contains(sign)) => bail!(
            "Nothing was changed: Cloudflare takes no new secret while the Worker is rolled back. Go back to a release \
             that works, here on this machine, and run `npm run deploy`. Then run this again."
        ),
        Err(error) => {
            let pending = pending_path(project);
            return Err(error.context(format!(
                "The site may not have the new secrets, which wait in {}. It is safe to run this again",
                pending.display()
            )));
        }
    }
    fs::rename(pending_path(project), &path)?;
    say!("Updated {}. Keep a copy somewhere safe.", path.display());
    Ok(())
}

fn pending_path(project: &Project) -> PathBuf {
    project.secrets_path().with_added_extension("pending")
}
