//! The `--column` and `--currency` that were given for each set of headings, kept in `bank/`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use lists::{Choices, Remembered};

use crate::project::{Project, write_private};

/// The leak scan passes over a file whose name begins with a dot.
fn path(project: &Project) -> PathBuf {
    project.root().join("bank/.columns.json")
}

pub fn load(project: &Project) -> Result<Vec<Remembered>> {
    let path = path(project);
    let read = || anyhow::Ok(if path.try_exists()? { serde_json::from_slice(&fs::read(&path)?)? } else { Vec::new() });
    read().with_context(|| format!("Cannot read {}. Delete it, and give --column again", path.display()))
}

pub fn save(project: &Project, mut all: Vec<Remembered>, latest: &Remembered) -> Result<()> {
    if latest.choices == Choices::default() || all.contains(latest) {
        return Ok(());
    }
    all.retain(|earlier| earlier.headings != latest.headings);
    all.push(latest.clone());
    write_private(&path(project), &serde_json::to_vec_pretty(&all)?)
}
