//! Bringing a database up to this release's format.

use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::{BackupSource, InstanceLock, Overwrite, connect, prepare_to_write, sibling};
use crate::store::StoreResult;

/// Format N is the result of the first N files. A released file is never edited.
const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("../../../../migrations/0001_init.sql")),
    M::up(include_str!(
        "../../../../migrations/0002_kinds_names_outbox.sql"
    )),
    M::up(include_str!("../../../../migrations/0003_outages.sql")),
    M::up(include_str!("../../../../migrations/0004_learning.sql")),
    M::up(include_str!("../../../../migrations/0005_gathering.sql")),
    M::up(include_str!("../../../../migrations/0006_languages.sql")),
    M::up(include_str!("../../../../migrations/0007_delivery.sql")),
    M::up(include_str!("../../../../migrations/0008_clocks.sql")),
    M::up(include_str!("../../../../migrations/0009_teaching.sql")),
];

pub const FORMAT: u32 = MIGRATIONS.len() as u32;

/// Returns where [`upgrade`] keeps a database as it was in an older format.
pub fn copy_of_format(path: &Path, format: u32) -> PathBuf {
    sibling(path, &format!(".format-{format}"))
}

/// Keeps a copy of the database, and migrates it. The lock proves that no older bot is running on
/// it.
pub fn upgrade(path: &Path, _: &InstanceLock) -> StoreResult {
    let (mut connection, format) = connect(path, false)?;
    if format == FORMAT {
        return Ok(());
    }
    // Overwrite the copy of an earlier attempt: the database may have been played on since.
    BackupSource::open(path)?.copy_to(&copy_of_format(path, format), Overwrite::Allowed)?;
    prepare_to_write(&connection)?;
    migrate(&mut connection)
}

/// Runs all the migrations that it lacks in one transaction, so a kill or a full disk leaves it as
/// it was.
pub(super) fn migrate(connection: &mut Connection) -> StoreResult {
    // With foreign keys on, rebuilding a table would delete every row that refers to it.
    connection.pragma_update(None, "foreign_keys", false)?;
    // The last step checks the foreign keys instead, inside the same transaction.
    let mut steps = MIGRATIONS.to_vec();
    let last = steps.pop().map(M::foreign_key_check);
    steps.extend(last);
    Ok(Migrations::new(steps).to_latest(connection)?)
}
