//! Work on several threads, with the results taken on this one.

use std::{sync::mpsc, thread};

use anyhow::Result;
use rayon::{ThreadPoolBuilder, prelude::*};

/// Each thread may hold a decoded photo, which is up to 150 MB from a phone.
pub fn decoders() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get().min(4))
}

/// Passes each job's result to `take` as it is ready. Few results wait at a time, and an error stops the work.
pub fn each<'a, J: Sync, R: Send>(
    jobs: &'a [J],
    threads: usize,
    work: impl Fn(&J) -> R + Sync,
    mut take: impl FnMut(&'a J, R) -> Result<()>,
) -> Result<()> {
    let (sender, results) = mpsc::sync_channel(protocol::MAX_PHOTOS_PER_CALL);
    let work = &work;
    ThreadPoolBuilder::new().num_threads(threads).build()?.in_place_scope(|scope| {
        scope.spawn(move |_| _ = jobs.iter().par_bridge().try_for_each(|job| sender.send((job, work(job))).ok()));
        results.into_iter().try_for_each(|(job, result)| take(job, result))
    })
}
