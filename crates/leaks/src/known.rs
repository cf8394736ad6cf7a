//! Everything that must stay out of the site: the demo, what imports saved, and the operator's files in `bank/`.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    fs, io,
    path::{Path, PathBuf},
    process,
};

use lists::Glimpse;
use protocol::Extras;
use rules::Cents;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::{Error, Found, Part, read};

const SAVED_PREFIX: &str = "loaded-";
const LIST_EXTENSIONS: [&str; 6] = ["csv", "tsv", "json", "xml", "xlsx", "xlsm"];
const PHOTO_EXTENSIONS: [&str; 11] = ["jpg", "jpeg", "png", "webp", "gif", "avif", "heic", "bmp", "tif", "tiff", "svg"];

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
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    pub extras: Extras,
}

/// SHA-256, in hex.
pub fn digest(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// Adds `items` to `<root>/bank/loaded-<label>.json`. What is there stays, even if the write is cut short.
pub fn save(root: &Path, label: &str, items: &[Known]) -> io::Result<()> {
    let label = label.replace(|c: char| !c.is_ascii_alphanumeric() && c != '.', "-");
    let folder = root.join("bank");
    let path = folder.join(format!("{SAVED_PREFIX}{label}.json"));
    let before = if path.try_exists()? { saved(&path).map_err(io::Error::other)? } else { Vec::new() };
    let after = merged(before.iter().chain(items));
    if after == before {
        return Ok(());
    }
    let draft = folder.join(format!(".{SAVED_PREFIX}{label}.{}", process::id()));
    fs::create_dir_all(&folder)?;
    fs::write(&draft, serde_json::to_vec(&after)?)?;
    fs::rename(draft, path)
}

/// One entry for each name, package, price and source, with its latest number and every photo that it has had.
fn merged<'a>(items: impl Iterator<Item = &'a Known>) -> Vec<Known> {
    let mut merged = BTreeMap::new();
    for item in items {
        let key = (&item.name, &item.package, item.price, &item.source);
        let entry = merged.entry(key).or_insert_with(|| item.clone());
        entry.number = item.number;
        entry.extras.clone_from(&item.extras);
        entry.photos.extend_from_slice(&item.photos);
        entry.photos.sort();
        entry.photos.dedup();
    }
    merged.into_values().collect()
}

fn saved(path: &Path) -> Result<Vec<Known>, Error> {
    serde_json::from_slice(&read(path)?)
        .map_err(|error| Error::unreadable(path, format!("it is damaged ({error}). Delete it and import again.")))
}

/// An item from any list. One from the operator's own may be half written, and is secret all the same.
pub(super) struct Item {
    list: String,
    number: u32,
    pub name: String,
    pub package: Option<String>,
    pub price: Option<Cents>,
    pub urls: Vec<String>,
    /// Its clues, note and link.
    pub texts: Vec<String>,
}

impl Item {
    pub fn found(&self, part: Part) -> Found {
        Found::Item { list: self.list.clone(), number: self.number, part }
    }
}

#[derive(Default)]
pub(super) struct Secrets {
    pub items: Vec<Item>,
    digests: HashMap<String, Vec<Found>>,
    /// By size, so that a folder of large photos is not read on every build.
    photo_files: HashMap<u64, Vec<(PathBuf, Found)>>,
    photo_paths: HashSet<PathBuf>,
}

impl Secrets {
    pub fn gather(root: &Path, extra: &[Known]) -> Result<Self, Error> {
        let mut secrets = Self::default();
        secrets.add_known("the site's bank", extra);
        let mut files = [files_in(&root.join("demo"))?, files_in(&root.join("bank"))?].concat();
        // Editors and operating systems leave lock files and indexes beside what they open.
        files.retain(|path| !file_name(path).starts_with(['.', '~']));
        let shown = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_owned();
        for path in &files {
            let list = shown(path).display().to_string();
            if file_name(path).starts_with(SAVED_PREFIX) && has_extension(path, &["json"]) {
                secrets.add_known(&list, &saved(path)?);
            } else if has_extension(path, &LIST_EXTENSIONS) || has_extension(path, &["txt"]) {
                secrets.add_list(&list, path)?;
            }
        }
        for path in files.iter().filter(|path| has_extension(path, &PHOTO_EXTENSIONS)) {
            if !secrets.photo_paths.contains(path) {
                secrets.add_photo_file(path.clone(), Found::Photo(shown(path)));
            }
        }
        Ok(secrets)
    }

    /// Every known photo that has exactly these bytes.
    pub fn photos_like(&self, bytes: &[u8]) -> Result<Vec<Found>, Error> {
        let mut photos = self.digests.get(&digest(bytes)).cloned().unwrap_or_default();
        for (path, found) in self.photo_files.get(&(bytes.len() as u64)).into_iter().flatten() {
            if read(path)? == bytes {
                photos.push(found.clone());
            }
        }
        Ok(photos)
    }

    fn add_known(&mut self, list: &str, items: &[Known]) {
        for Known { number, name, package, price, source, mut photos, extras } in items.iter().cloned() {
            let mut urls = Vec::new();
            for source in extras.photos.iter().filter_map(|picture| picture.source.clone()).chain(source) {
                match source.strip_prefix("sha256:") {
                    Some(original) => photos.push(original.to_owned()),
                    None => urls.push(source),
                }
            }
            photos.extend(extras.photos.into_iter().filter_map(|picture| Some(picture.photo?.digest)));
            let texts = extras.clues.into_iter().chain(extras.note).chain(extras.link).collect();
            let item = Item { list: list.to_owned(), number, name, package, price: Some(price), urls, texts };
            for digest in photos {
                self.digests.entry(digest).or_default().push(item.found(Part::Photo));
            }
            self.items.push(item);
        }
    }

    fn add_list(&mut self, list: &str, path: &Path) -> Result<(), Error> {
        let sheets = match lists::load(path).and_then(|bytes| lists::skim(&bytes, path.parent())) {
            Ok(sheets) => sheets,
            Err(_) if has_extension(path, &["txt"]) => Vec::new(),
            Err(why) => return Err(Error::unreadable(path, format!("{why}. Fix it, or move it out of the project."))),
        };
        for Glimpse { number, name, package, price, urls, photo_files, texts } in sheets.into_iter().flatten() {
            let Some(name) = name else { continue };
            let item = Item { list: list.to_owned(), number, name, package, price, urls, texts };
            for file in photo_files {
                self.add_photo_file(file, item.found(Part::Photo));
            }
            self.items.push(item);
        }
        Ok(())
    }

    fn add_photo_file(&mut self, path: PathBuf, found: Found) {
        if let Ok(size @ 1..) = path.metadata().map(|metadata| metadata.len()) {
            self.photo_paths.insert(path.clone());
            self.photo_files.entry(size).or_default().push((path, found));
        }
    }
}

/// The files below `folder`, through links, in order. A folder that does not exist has none.
pub(super) fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(_) => {}
            Err(error) if error.io_error().is_none_or(|error| error.kind() == io::ErrorKind::NotFound) => {}
            Err(error) => return Err(Error::unreadable(folder, format!("it cannot be read: {error}"))),
        }
    }
    Ok(files)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}
