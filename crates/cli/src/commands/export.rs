//! `bank export`. Photos are named by their digest, so a second export fetches only the new ones.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use leaks::digest;
use planner::backup;
use protocol::{MAX_PHOTOS_PER_CALL, Photo, Puzzle};

use crate::{
    admin::Admin,
    project::{Project, write_private},
    term::{Consent, count, progress, say},
};

const EXTENSIONS: [&str; 3] = ["jpg", "png", "webp"];

#[derive(clap::Args)]
pub struct Args {
    /// The CSV file to write. The photos and the daily totals go beside it
    file: PathBuf,
    #[command(flatten)]
    consent: Consent,
}

pub fn run(project: &Project, Args { file, consent }: &Args) -> Result<()> {
    let is_csv = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    ensure!(is_csv, "An export is a CSV file: give it a name that ends in .csv, such as bank/export.csv.");
    let admin = Admin::new(project)?;
    let (status, bank) = (admin.bank_status()?, admin.puzzles()?);
    ensure!(!bank.is_empty(), "{} has no puzzles to export.", admin.url);
    let totals = backup::totals_path(file);
    let existing: Vec<_> =
        [file, &totals].iter().filter(|path| path.exists()).map(|path| path.display().to_string()).collect();
    if !existing.is_empty() {
        consent.require(&format!("This overwrites {}.", existing.join(" and ")))?;
    }
    let folder = backup::photo_folder(file);
    let names = save_photos(&admin, &bank, &file.with_file_name(&folder))?;
    let path_of = |photo: &Photo| Some(folder.join(names.get(&backup::photo_stem(photo))?));
    let rows: Vec<_> = bank.iter().map(|puzzle| backup::row(puzzle, path_of)).collect();
    let mut csv = Vec::new();
    lists::write_csv(&mut csv, &rows)?;
    write_private(file, &csv)?;

    say!(
        "Wrote {} to {}.",
        count(rows.len(), if status.has_real_bank { "puzzle" } else { "demo puzzle" }),
        file.display()
    );
    if !names.is_empty() {
        say!("Saved {} in {}.", count(names.len(), "photo"), file.with_file_name(&folder).display());
    }
    save_totals(&admin, &totals)?;
    say!("To keep the puzzle numbers on a new site, import it with --first-date {}.", status.first_puzzle_date);
    let is_lost = |puzzle: &&Puzzle| photos_of(puzzle).any(|photo| path_of(&photo).is_none());
    let lost: Vec<_> = bank.iter().filter(is_lost).map(|puzzle| puzzle.date.to_string()).collect();
    ensure!(lost.is_empty(), "The photo bucket has lost the photos of these days: {}.", lost.join(", "));
    Ok(())
}

fn photos_of(puzzle: &Puzzle) -> impl Iterator<Item = Photo> {
    puzzle.pictures().into_iter().filter_map(|picture| picture.photo)
}

fn save_totals(admin: &Admin, path: &Path) -> Result<()> {
    let (totals, mut csv) = (admin.totals()?, Vec::new());
    lists::write_totals(&mut csv, &totals)?;
    write_private(path, &csv)?;
    say!("Saved {} in {}.", count(totals.len(), "daily total"), path.display());
    Ok(())
}

/// Returns the name of each photo's file, by its stem.
fn save_photos(admin: &Admin, bank: &[Puzzle], folder: &Path) -> Result<HashMap<String, String>> {
    let photos = bank.iter().flat_map(photos_of);
    let photos: BTreeMap<_, _> = photos.map(|photo| (backup::photo_stem(&photo), photo)).collect();
    let (mut names, mut wanted) = (HashMap::new(), Vec::new());
    for (stem, photo) in photos {
        let is_saved = |name: &String| fs::read(folder.join(name)).is_ok_and(|bytes| digest(&bytes) == photo.digest);
        match EXTENSIONS.iter().map(|extension| format!("{stem}.{extension}")).find(is_saved) {
            Some(name) => drop(names.insert(stem, name)),
            None => wanted.push((stem, photo)),
        }
    }
    let bar = progress("Saving photos", wanted.len());
    for some in wanted.chunks(MAX_PHOTOS_PER_CALL) {
        fs::create_dir_all(folder).with_context(|| format!("Cannot create {}", folder.display()))?;
        let versions: Vec<_> = some.iter().map(|(_, photo)| photo.version.as_str()).collect();
        for ((stem, photo), bytes) in some.iter().zip(admin.download(&versions)?) {
            if let Some(name) = backup::photo_name(photo, &bytes) {
                fs::write(folder.join(&name), bytes)
                    .with_context(|| format!("Cannot write in {}", folder.display()))?;
                names.insert(stem.clone(), name);
            }
        }
        bar.inc(some.len() as u64);
    }
    Ok(names)
}
