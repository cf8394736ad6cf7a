//! Reading a backup: an export's files, or the archive of them that the editors' page saves.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use planner::backup::{ARCHIVED_LIST, totals_path};
use protocol::DayTotals;
use tempfile::TempDir;

/// The totals beside `list`. Any list but an export has none.
pub fn totals(list: &Path) -> Result<Vec<DayTotals>> {
    let path = totals_path(list);
    let bytes = path
        .is_file()
        .then(|| fs::read(&path))
        .transpose()
        .with_context(|| format!("Cannot read {}", path.display()))?;
    let ours = bytes.filter(|bytes| lists::is_totals(bytes)).unwrap_or_default();
    lists::read_totals(&ours).map_err(|problems| anyhow!("{} cannot be imported: {problems}", path.display()))
}

/// The list in an archive, unpacked into a folder that is deleted when it is dropped. `None` for any other file.
pub fn unpack(path: &Path) -> Result<Option<(PathBuf, TempDir)>> {
    let archive = fs::File::open(path).ok().and_then(|file| zip::ZipArchive::new(file).ok());
    let Some(mut archive) = archive.filter(|archive| archive.index_for_name(ARCHIVED_LIST).is_some()) else {
        return Ok(None);
    };
    let folder = TempDir::new()?;
    archive.extract(&folder).with_context(|| format!("Cannot unpack {}", path.display()))?;
    Ok(Some((folder.path().join(ARCHIVED_LIST), folder)))
}
