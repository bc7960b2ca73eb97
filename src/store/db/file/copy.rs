//! Consistent copies of a database that may be in use.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::TempPath;

use super::{connect, folder_of, lock, scan, sibling, sync_folder_of};
use crate::store::{StoreError, StoreResult};

/// The name of a copy in progress. It is always the same, so that a new copy replaces an
/// interrupted one.
const PARTIAL: &str = ".mancala-copy.partial";

#[derive(Clone, Copy)]
pub enum Overwrite {
    Never,
    Allowed,
}

/// A database opened to be copied, in whatever format it has.
pub struct BackupSource {
    connection: Connection,
    path: PathBuf,
}

impl BackupSource {
    pub fn open(path: &Path) -> StoreResult<BackupSource> {
        Ok(BackupSource {
            connection: connect(path, false)?.0,
            path: path.into(),
        })
    }

    /// Copies a consistent snapshot while the bot goes on writing. `target` appears whole or not at
    /// all.
    pub fn copy_to(&self, target: &Path, overwrite: Overwrite) -> StoreResult {
        let _only_copier =
            lock(&sibling(&self.path, ".copy.lock"))?.ok_or(StoreError::BeingCopied)?;
        let partial = TempPath::try_from_path(folder_of(target).join(PARTIAL))?;
        fs::remove_file(sibling(&partial, "-journal")).ok();
        File::create(&partial)?;
        self.connection
            .execute("VACUUM INTO ?", [partial.to_string_lossy()])?;
        scan(&connect(&partial, false)?.0)?;
        File::options().write(true).open(&partial)?.sync_all()?;

        let moved = match overwrite {
            Overwrite::Never => partial.persist_noclobber(target),
            Overwrite::Allowed => partial.persist(target),
        };
        match moved {
            Ok(()) => sync_folder_of(target),
            Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => {
                Err(StoreError::TargetExists)
            }
            Err(failed) => Err(failed.error.into()),
        }
    }
}
