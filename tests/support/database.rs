//! An empty database for a test.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use mancala_bot::unstable::store::Store;

/// Made once, because the migrations take longer than most tests do.
static MIGRATED: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join("empty.db");
    drop(Store::open(&path).unwrap());
    fs::read(path).unwrap()
});

pub fn write_empty(path: &Path) {
    fs::write(path, &*MIGRATED).unwrap();
}
