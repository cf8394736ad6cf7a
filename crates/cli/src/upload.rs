//! Sends photos and planned changes to the site.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use leaks::digest;
use planner::{Plan, backup};
use protocol::{Change, Commit, MAX_PHOTOS_PER_CALL, Photo, UPLOAD_BATCH_BYTES};

use crate::{admin::Admin, list::ListFile, parallel, secrets::random, term::progress};

/// Photos waiting to go up in one call, each with what it is for.
pub struct Batch<T>(Vec<(T, Vec<u8>)>);

impl<T> Batch<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Returns the photos that went up to make room, if any did.
    pub fn add(&mut self, admin: &Admin, purpose: T, bytes: Vec<u8>) -> Result<Vec<(T, Photo)>> {
        let waiting: usize = self.0.iter().map(|(_, bytes)| bytes.len()).sum();
        let is_full = self.0.len() == MAX_PHOTOS_PER_CALL || waiting + bytes.len() > UPLOAD_BATCH_BYTES;
        let sent = if is_full { self.send(admin)? } else { Vec::new() };
        self.0.push((purpose, bytes));
        Ok(sent)
    }

    pub fn send(&mut self, admin: &Admin) -> Result<Vec<(T, Photo)>> {
        if self.0.is_empty() {
            return Ok(Vec::new());
        }
        let photos = admin.upload(self.0.iter().map(|(_, bytes)| bytes.as_slice()))?;
        ensure!(photos.len() == self.0.len(), "The site did not store every photo.");
        Ok(self.0.drain(..).map(|(purpose, _)| purpose).zip(photos).collect())
    }
}

/// Uploads the files that `plan` needs, and puts the stored photos in its steps. No puzzle shows them yet.
///
/// The site keeps what an interrupted import sent, and that is not sent again.
pub fn photos(admin: &Admin, file: &ListFile, plan: &mut Plan) -> Result<()> {
    let paths = Vec::from_iter(plan.uploads());
    if paths.is_empty() {
        return Ok(());
    }
    let spare: HashMap<_, _> = admin.spare_photos()?.into_iter().map(|photo| (photo.digest.clone(), photo)).collect();
    let bar = progress("Uploading photos", paths.len());
    let (mut batch, mut stored, mut faults) = (Batch::new(), HashMap::new(), HashMap::new());
    parallel::each(
        &paths,
        parallel::decoders(),
        |path| file.prepare(path).map(|bytes| (spare.get(&digest(&bytes)), bytes)),
        |path, prepared| {
            match prepared {
                Ok((Some(photo), _)) => drop(stored.insert(path.as_path(), photo.clone())),
                Ok((None, bytes)) if faults.is_empty() => stored.extend(batch.add(admin, path.as_path(), bytes)?),
                Ok(_) => {}
                Err(fault) => drop(faults.insert(path.clone(), fault)),
            }
            bar.inc(1);
            Ok(())
        },
    )?;
    file.refuse_photos(&faults)?;
    stored.extend(batch.send(admin)?);
    plan.store(|path| Some(Photo { raw: file.is_exported(path) && backup::is_raw(path), ..stored.get(path)?.clone() }));
    Ok(())
}

/// Stages `changes`, and makes them live: all of them, or none.
pub fn changes(admin: &Admin, changes: &[Change], commit: Commit) -> Result<()> {
    let id = random::<12>()?;
    let bar = progress("Sending puzzles", changes.len());
    let chunks = protocol::chunks(changes)?;
    let commit = Commit { chunks: chunks.len() as u32, ..commit };
    for (index, chunk) in chunks.into_iter().enumerate() {
        admin.stage(&id, index, chunk).context("Nothing was changed")?;
        bar.inc(chunk.len() as u64);
    }
    admin.commit(&id, &commit).context("The change was not confirmed, and is safe to run again")
}
