//! The ways in which the database can fail.

use rusqlite::ErrorCode;

use crate::game::GameId;

/// A database failure. Each message tells the host the cause and the cure; members get a shorter
/// one.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error(
        "it is locked by another program. Close whatever is writing to it, such as an SQLite shell"
    )]
    Locked,
    #[error(
        "it could not be written, because the disk is full or failing ({0}). Free some space; nothing saved was lost"
    )]
    Full(String),
    #[error(
        "it cannot be written ({0}). Make sure that its folder exists and that this user may write to both, or set DATABASE_PATH"
    )]
    Unwritable(String),
    #[error(
        "it is corrupt, or not a database ({0}). Restore a backup, or point DATABASE_PATH at another file"
    )]
    Corrupt(String),
    #[error("it holds a value that makes no sense ({0})")]
    BadValue(String),
    #[error(
        "its lock file {0} cannot be written ({1}). Give that file to this user, or delete it while no bot is running"
    )]
    LockFile(String, String),
    #[error(
        "it belongs to another program, and was left untouched. Point DATABASE_PATH at another file"
    )]
    Foreign,
    #[error(
        "it was written by a newer release (format {found}; this release reads up to {known}), and was left untouched. Upgrade mancala, or restore a backup made before the upgrade"
    )]
    Newer { found: u32, known: u32 },
    #[error("it has the older format {found}. Start the bot once to upgrade it")]
    Older { found: u32 },
    #[error("game {id} is damaged, and has been set aside ({cause})")]
    DamagedGame { id: GameId, cause: String },
    #[error("another copy of it is being made. Wait for that one to finish")]
    BeingCopied,
    #[error("the copy's name is taken")]
    TargetExists,
    #[error("it does not exist. Check DATABASE_PATH")]
    Missing,
    #[error("another bot is already running on it. Stop that one first")]
    InUse,
    #[error(
        "another program has it open, such as mancala play, mancala web or an SQLite shell. Stop that first"
    )]
    Open,
    #[error("it is being restored. Wait for mancala restore to finish")]
    BeingRestored,
    /// What is wrong with the file that was given to a restore.
    #[error("the copy cannot be used: {0}")]
    BadCopy(Box<StoreError>),
    #[error(
        "its disk does not support SQLite's write-ahead log. Point DATABASE_PATH at a local disk"
    )]
    NoWriteAheadLog,
    #[error("SQLite failed: {0}")]
    Other(String),
}

impl StoreError {
    /// Returns whether the database as a whole cannot be used, as opposed to one row of it.
    pub fn is_outage(&self) -> bool {
        matches!(
            self,
            StoreError::Locked
                | StoreError::Full(_)
                | StoreError::Unwritable(_)
                | StoreError::Corrupt(_)
        )
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        let detail = error.to_string();
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => StoreError::Locked,
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => StoreError::Full(detail),
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
                StoreError::Unwritable(detail)
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                StoreError::Corrupt(detail)
            }
            None if matches!(error, rusqlite::Error::FromSqlConversionFailure(..)) => {
                StoreError::BadValue(detail)
            }
            _ => StoreError::Other(detail),
        }
    }
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(error: rusqlite_migration::Error) -> StoreError {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            rusqlite_migration::Error::ForeignKeyCheck(_) => {
                StoreError::Corrupt("a row refers to another that is missing".into())
            }
            other => StoreError::Other(other.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> StoreError {
        use std::io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
        if matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge) {
            StoreError::Full(error.to_string())
        } else {
            StoreError::Unwritable(error.to_string())
        }
    }
}
