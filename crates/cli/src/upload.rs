//! Sends photos and planned changes to the site.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result, ensure};
use protocol::{Commit, MAX_CHUNK_CHANGES, MAX_PHOTOS_PER_CALL, Photo, Status};
use rules::Day;

use crate::{
    admin::Admin,
    list::{List, PhotoFile},
    parallel,
    plan::{Plan, Step},
    secrets::random,
    term::progress,
};

/// The Worker hashes what it is sent within 10 ms of CPU.
const BATCH_BYTES: usize = 600_000;

/// Photos waiting to go up in one call, each with what it is for.
pub struct Batch<T>(Vec<(T, Vec<u8>)>);

impl<T> Batch<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Returns the photos that went up to make room, if any did.
    pub fn add(&mut self, admin: &Admin, purpose: T, bytes: Vec<u8>) -> Result<Vec<(T, Photo)>> {
        let waiting: usize = self.0.iter().map(|(_, bytes)| bytes.len()).sum();
        let is_full = self.0.len() == MAX_PHOTOS_PER_CALL || waiting + bytes.len() > BATCH_BYTES;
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
pub fn photos(admin: &Admin, list: &List, plan: &mut Plan) -> Result<()> {
    let files: Vec<&PhotoFile> =
        plan.steps.iter().filter_map(|step| step.upload).collect::<BTreeSet<_>>().into_iter().collect();
    let bar = progress("Uploading photos", files.len());
    let (mut batch, mut stored, mut faults) = (Batch::new(), HashMap::new(), HashMap::new());
    parallel::each(
        &files,
        parallel::decoders(),
        |file| file.prepare(),
        |file, prepared| {
            match prepared {
                Ok(bytes) if faults.is_empty() => stored.extend(batch.add(admin, &file.path, bytes)?),
                Ok(_) => {}
                Err(fault) => drop(faults.insert(file.path.clone(), fault)),
            }
            bar.inc(1);
            Ok(())
        },
    )?;
    list.refuse_photos(&faults)?;
    stored.extend(batch.send(admin)?);
    for step in &mut plan.steps {
        if let (Some(file), Some(puzzle)) = (step.upload, &mut step.after) {
            puzzle.photo = stored.get(&file.path).map(|photo| Photo { raw: file.is_raw(), ..photo.clone() });
        }
    }
    Ok(())
}

/// Stages `plan` and makes it live. Returns the days that the Worker, which has the last word, left out.
pub fn changes(admin: &Admin, plan: &Plan, status: &Status, first: Day, demo: bool) -> Result<Vec<protocol::LeftOut>> {
    let id = random::<12>()?;
    let bar = progress("Sending puzzles", plan.steps.len());
    let chunks = plan.steps.chunks(MAX_CHUNK_CHANGES);
    let commit = Commit {
        base_version: status.bank_version.clone(),
        chunks: chunks.len() as u32,
        demo,
        first_puzzle_date: first,
    };
    for (index, steps) in chunks.enumerate() {
        let changes: Vec<_> = steps.iter().map(Step::change).collect();
        admin.stage(&id, index, &changes).context("Nothing was imported")?;
        bar.inc(steps.len() as u64);
    }
    Ok(admin.commit(&id, &commit).context("The import was not confirmed, and is safe to run again")?.left_out)
}
