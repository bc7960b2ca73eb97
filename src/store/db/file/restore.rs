//! Finding copies of the database, and putting one in its place.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{
    APPLICATION_ID, InstanceLock, connect, folder_of, scan_thoroughly, sibling, sync_folder_of,
};
use crate::store::{StoreError, StoreResult};

/// The suffixes of the files that make up a database.
const PARTS: [&str; 4] = ["", "-wal", "-shm", "-journal"];

pub struct Restored {
    pub format: u32,
    /// Where the database that was replaced is now, if there was one.
    pub set_aside: Option<PathBuf>,
}

/// Checks `source`, moves the present database aside, and puts the copy in its place, unmigrated.
/// If the check fails, nothing changes.
pub fn restore(source: &Path, path: &Path, _: &InstanceLock) -> StoreResult<Restored> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // The check runs on a copy, so `source` may be read-only and is never changed.
    let staging = tempfile::Builder::new()
        .prefix(".restoring-")
        .tempdir_in(folder_of(path))?;
    let staged = staging.path().join("copy.db");
    for part in ["", "-wal"]
        .into_iter()
        .filter(|part| sibling(source, part).exists())
    {
        std::io::copy(
            &mut File::open(sibling(source, part))?,
            &mut File::create(sibling(&staged, part))?,
        )?;
    }
    let (connection, format) = connect(&staged, false)?;
    if format == 0 {
        return Err(StoreError::Corrupt("it is empty".into()));
    }
    scan_thoroughly(&connection)?;
    // Closing folds any log into the file.
    connection.close().map_err(|(_, error)| error)?;
    File::options().write(true).open(&staged)?.sync_all()?;
    if let Ok(old) = fs::metadata(path) {
        keep_access(&old, &staged)?;
    }
    let set_aside = set_aside(path)?;
    fs::rename(&staged, path)?;
    sync_folder_of(path)?;
    Ok(Restored { format, set_aside })
}

/// Gives the new file the old one's owner and permissions, in case root is restoring it.
fn keep_access(old: &fs::Metadata, new: &Path) -> StoreResult {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        chown(new, Some(old.uid()), Some(old.gid())).ok();
    }
    Ok(fs::set_permissions(new, old.permissions())?)
}

/// Renames the database together with its log, which would corrupt any other database.
fn set_aside(path: &Path) -> StoreResult<Option<PathBuf>> {
    let exists = |path: &Path| PARTS.iter().any(|part| sibling(path, part).exists());
    if !exists(path) {
        return Ok(None);
    }
    let mut names = (1..).map(|number| sibling(path, &format!(".replaced-{number}")));
    let aside = names
        .find(|name| !exists(name))
        .expect("the numbers do not run out");
    for part in PARTS
        .into_iter()
        .filter(|part| sibling(path, part).exists())
    {
        fs::rename(sibling(path, part), sibling(&aside, part))?;
    }
    Ok(Some(aside))
}

/// Returns this program's databases in these folders and in the folders directly inside them.
pub fn databases_near(folders: &[&Path]) -> Vec<PathBuf> {
    let entries = |folder: &Path| {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
    };
    let mut found = Vec::new();
    for entry in folders.iter().flat_map(|folder| entries(folder)) {
        found.extend(entries(&entry));
        found.push(entry);
    }
    found.retain(|path| path.is_file() && is_ours(path));
    found.sort();
    found
}

/// Reads the header directly, since opening a database can make files beside it.
fn is_ours(path: &Path) -> bool {
    let mut header = [0; 72];
    File::open(path)
        .and_then(|mut file| file.read_exact(&mut header))
        .is_ok()
        && header.starts_with(b"SQLite format 3")
        && header.ends_with(&APPLICATION_ID.to_be_bytes())
}
