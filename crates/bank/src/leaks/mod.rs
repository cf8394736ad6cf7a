//! Finds bank items in the static site, which anyone can download.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use rules::Cents;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// What the scanner needs to recognise one item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    /// Its puzzle number.
    pub number: u32,
    pub name: String,
    pub package: Option<String>,
    pub price: Cents,
    /// The URL of its photo. `sha256:<hex>`, as the Worker records a photo from a file, counts as one of `photos`.
    pub source: Option<String>,
    /// The [digest] of each form of its photo.
    pub photos: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// SHA-256, in hex.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The paths on which [check] depends, for `cargo::rerun-if-changed`. Cargo reruns a script on every build while a
/// watched path is missing, so this creates `bank/`.
pub fn watched(root: &Path) -> io::Result<[PathBuf; 3]> {
    fs::create_dir_all(root.join("bank"))?;
    Ok(["public", "demo", "bank"].map(|folder| root.join(folder)))
}

/// Adds `items` to `<root>/bank/loaded-<label>.json`.
pub fn save(root: &Path, label: &str, items: &[Known]) -> io::Result<()> {
    let path = root.join(format!("bank/loaded-{label}.json"));
    let mut all: Vec<Known> = if path.exists() { serde_json::from_slice(&fs::read(&path)?)? } else { Vec::new() };
    all.extend_from_slice(items);
    fs::create_dir_all(root.join("bank"))?;
    fs::write(path, serde_json::to_vec(&all)?)
}

/// Scans the files in `<root>/public` for the names in `extra`.
pub fn check(root: &Path, extra: &[Known]) -> Result<(), Error> {
    for entry in fs::read_dir(root.join("public")).into_iter().flatten().flatten() {
        let text = fs::read_to_string(entry.path()).unwrap_or_default();
        if let Some(item) = extra.iter().find(|item| text.contains(&item.name)) {
            return Err(Error(format!("{} holds item {}", entry.path().display(), item.number)));
        }
    }
    Ok(())
}
