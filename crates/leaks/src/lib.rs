//! Finds bank items in the static site, which anyone can download.
//!
//! The scanner guards against accidents, such as a list saved in the wrong folder or a real item used as an example.
//! It cannot stop someone who sets out to hide an item. Its messages give an item's number and never its name, because
//! build logs are often public too.

mod known;
mod matcher;
mod text;

use std::{
    collections::BTreeSet,
    fmt, fs, io,
    path::{Path, PathBuf},
};

pub use known::{Known, digest, save};
use known::{Secrets, files_in};
use lists::{Glimpse, printable};
use matcher::Matcher;

/// How deep base64 inside base64 is followed.
const MAX_NESTING: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leak {
    /// From the project's root.
    pub file: PathBuf,
    pub found: Found,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Found {
    /// The file is itself an item list, whether or not its items are known.
    List,
    /// Part of the item with this number in this list.
    Item { list: String, number: u32, part: Part },
    /// A photo kept in `bank/` that no list names.
    Photo(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Name,
    Source,
    Photo,
    /// A clue, the note or the link.
    Text,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "{}\nAnyone can download what is in public/. Take these out, then build again.",
        .0.iter().map(Leak::to_string).collect::<Vec<_>>().join("\n")
    )]
    Leaks(Vec<Leak>),
    /// A scan that skipped a file would prove nothing.
    #[error("The leak scan needs {}, but {cause}", printable(&path.display().to_string()))]
    Unreadable { path: PathBuf, cause: String },
}

impl Error {
    fn unreadable(path: &Path, cause: impl fmt::Display) -> Self {
        Self::Unreadable { path: path.to_owned(), cause: cause.to_string() }
    }
}

impl fmt::Display for Leak {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let found = match &self.found {
            Found::List => "is an item list, with names and prices".to_owned(),
            Found::Photo(path) => format!("holds the photo {}", path.display()),
            Found::Item { list, number, part: Part::Name } => format!("holds the name of item {number} of {list}"),
            Found::Item { list, number, part: Part::Source } => format!("holds the URL of item {number} of {list}"),
            Found::Item { list, number, part: Part::Photo } => format!("holds the photo of item {number} of {list}"),
            Found::Item { list, number, part: Part::Text } => {
                format!("holds a clue, note or link of item {number} of {list}")
            }
        };
        f.write_str(&printable(&format!("{} {found}", self.file.display())))
    }
}

/// The paths on which [check] depends, for `cargo::rerun-if-changed`. Cargo reruns a script on every build while a
/// watched path is missing, so this creates them.
pub fn watched(root: &Path) -> io::Result<[PathBuf; 3]> {
    let folders = ["public", "demo", "bank"].map(|folder| root.join(folder));
    folders.iter().try_for_each(fs::create_dir_all).map(|()| folders)
}

/// Scans `<root>/public` for the items of the demo, of everything in `<root>/bank`, and of `extra`.
pub fn check(root: &Path, extra: &[Known]) -> Result<(), Error> {
    let secrets = Secrets::gather(root, extra)?;
    let matcher = Matcher::new(&secrets.items).map_err(|error| Error::unreadable(&root.join("bank"), error))?;
    let scanner = Scanner { secrets: &secrets, matcher };
    let mut leaks = Vec::new();
    for path in files_in(&root.join("public"))? {
        let file = path.strip_prefix(root).unwrap_or(&path);
        let mut found = BTreeSet::new();
        scanner.text(&file.to_string_lossy(), &mut found);
        scanner.bytes(&read(&path)?, 0, &mut found)?;
        leaks.extend(found.into_iter().map(|found| Leak { file: file.to_owned(), found }));
    }
    if leaks.is_empty() { Ok(()) } else { Err(Error::Leaks(leaks)) }
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    fs::read(path).map_err(|error| Error::unreadable(path, format!("it cannot be read: {error}")))
}

struct Scanner<'a> {
    secrets: &'a Secrets,
    matcher: Matcher<'a>,
}

impl Scanner<'_> {
    fn bytes(&self, bytes: &[u8], nesting: usize, found: &mut BTreeSet<Found>) -> Result<(), Error> {
        found.extend(self.secrets.photos_like(bytes)?);
        if lists::skim(bytes, None).is_ok_and(|sheets| sheets.iter().any(|rows| is_item_list(rows))) {
            found.insert(Found::List);
        }
        let plain = text::unescape(&text::decode(bytes));
        self.text(&plain, found);
        if let Some(untagged) = text::without_tags(&plain) {
            self.text(&untagged, found);
        }
        if nesting < MAX_NESTING {
            for embedded in text::embedded(&plain) {
                self.bytes(&embedded, nesting + 1, found)?;
            }
        }
        Ok(())
    }

    fn text(&self, text: &str, found: &mut BTreeSet<Found>) {
        found.extend(self.matcher.find(text).into_iter().map(|(item, part)| item.found(part)));
    }
}

/// Whether most rows have a name and a price. A script may happen to have a line that reads as a header.
fn is_item_list(rows: &[Glimpse]) -> bool {
    let count = rows.iter().filter(|row| row.name.is_some() && row.price.is_some()).count();
    count > 0 && count * 2 >= rows.len()
}
