//! `render`: the static pages, from the settings. Every build runs it, so a new title needs no compiler.

use std::fs;

use anyhow::{Context, Result};

use crate::project::Project;

#[derive(clap::Args)]
pub struct Args {
    /// The name of the folder in public/assets that holds the built scripts and styles
    assets: String,
}

pub fn run(project: &Project, args: Args) -> Result<()> {
    let settings = project.settings()?;
    let title = settings.game_title.unwrap_or_else(|| pages::DEFAULT_TITLE.into());
    let site = pages::Site { title, url: settings.site_url.trim_end_matches('/').into(), assets: args.assets };
    for (name, text) in pages::prerender(&site)? {
        let path = project.root().join("public").join(name);
        // An untouched file does not make Cargo, or wrangler's watcher, start again.
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            fs::write(&path, text).with_context(|| format!("Cannot write {}", path.display()))?;
        }
    }
    Ok(())
}
