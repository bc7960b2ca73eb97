//! The programs in `src/bin` rebuild the assets that are committed. `docs/development.md` lists them.

use std::path::{Path, PathBuf};

/// Returns where a file is, given its path from the top of the repository.
pub fn repository_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}
