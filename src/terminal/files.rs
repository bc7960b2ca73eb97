//! Writing pictures and exports. A file is replaced only by one of its own kind, so never the
//! database.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::TerminalError;

/// How many leading bytes are compared. Four tell PNG, GIF, gzip and an export's JSON apart.
const MAGIC_BYTES: usize = 4;
pub const PNG_START: &[u8] = b"\x89PNG";
/// The suffixes of SQLite's side files. They may be empty or absent, and a picture written to one
/// would damage the database.
const DATABASE_SUFFIXES: [&str; 4] = ["-wal", "-shm", "-journal", ".lock"];

pub fn save(path: &Path, bytes: &[u8]) -> Result<(), TerminalError> {
    refuse_other_kind(path, bytes)?;
    fs::write(path, bytes).map_err(|error| TerminalError::File(path.into(), error))
}

pub fn refuse_other_kind(path: &Path, new: &[u8]) -> Result<(), TerminalError> {
    let name = path.to_string_lossy();
    let mut old = Vec::new();
    if path.is_file() {
        let start =
            File::open(path).and_then(|file| file.take(MAGIC_BYTES as u64).read_to_end(&mut old));
        start.map_err(|error| TerminalError::File(path.into(), error))?;
    }
    if !new.starts_with(&old)
        || DATABASE_SUFFIXES
            .iter()
            .any(|suffix| name.ends_with(suffix))
    {
        return Err(TerminalError::OtherKindOfFile(path.into()));
    }
    Ok(())
}
