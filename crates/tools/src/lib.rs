//! The programs in `examples/` rebuild the committed assets, as `docs/development.md` lists. They are
//! not binaries, because `cargo install --git` would then ask which package is meant.

use std::path::{Path, PathBuf};

/// Returns where a file is, given its path from the top of the repository.
pub fn repository_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}
