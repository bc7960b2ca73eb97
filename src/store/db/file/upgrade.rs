//! Bringing a database up to this release's format.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, Transaction, params};
use rusqlite_migration::{HookResult, M, Migrations};

use super::{BackupSource, InstanceLock, Overwrite, connect, prepare_to_write, sibling};
use crate::engine::fair;
use crate::game::{Ending, Tally, Verdict};
use crate::rules::{Position, Rules, Side, Stones};
use crate::store::StoreResult;
use crate::store::db::columns::stored;
use crate::store::tables::play::games::read_record;

macro_rules! migration {
    ($name:literal) => {
        include_str!(concat!("../../../../migrations/", $name, ".sql"))
    };
}

pub const FORMAT: u32 = 18;

pub(super) const KEPT_COPY: &str = ".format-";
/// Makes the tables that a restore writes to, in a database of any format.
pub(super) const RESTORE_TABLES: &str = migration!("0014_restoring");

/// Format N is the result of the first N files. A released file is never edited.
fn migrations() -> [M<'static>; FORMAT as usize] {
    [
        M::up(migration!("0001_init")),
        M::up(migration!("0002_kinds_names_outbox")),
        M::up(migration!("0003_outages")),
        M::up(migration!("0004_learning")),
        M::up(migration!("0005_gathering")),
        M::up(migration!("0006_languages")),
        M::up(migration!("0007_delivery")),
        M::up(migration!("0008_clocks")),
        M::up(migration!("0009_teaching")),
        M::up_with_hook(migration!("0010_organising"), count_rated_results),
        M::up(migration!("0011_web")),
        M::up(migration!("0012_avalanche")),
        M::up_with_hook(migration!("0013_requests"), mark_fair_starts),
        M::up(RESTORE_TABLES),
        M::up(migration!("0015_daily_cards")),
        M::up(migration!("0016_claim_button")),
        M::up(migration!("0017_reasons")),
        M::up(migration!("0018_remembered_browsers")),
    ]
}

/// Returns where [`upgrade`] keeps a database as it was in an older format.
pub fn copy_of_format(path: &Path, format: u32) -> PathBuf {
    sibling(path, &format!("{KEPT_COPY}{format}"))
}

/// Keeps a copy of the database, and migrates it. The lock proves that no older bot is running on
/// it.
pub fn upgrade(path: &Path, _: &InstanceLock) -> StoreResult {
    let (mut connection, format) = connect(path, false)?;
    if format == FORMAT {
        return Ok(());
    }
    // Overwrite the copy of an earlier attempt: the database may have been played on since.
    let copy = copy_of_format(path, format);
    let outcome = BackupSource::open(path)?
        .copy_to(&copy, Overwrite::Allowed)
        .and_then(|()| prepare_to_write(&connection))
        .and_then(|()| migrate(&mut connection));
    drop(connection);
    // A database that is still whole in its old format needs no copy, and the disk may be full.
    if outcome.is_err() && super::format(path).ok() == Some(format) {
        fs::remove_file(copy).ok();
    }
    outcome
}

/// Runs all the migrations that it lacks in one transaction, so a kill or a full disk leaves it as
/// it was.
pub(super) fn migrate(connection: &mut Connection) -> StoreResult {
    // With foreign keys on, rebuilding a table would delete every row that refers to it.
    connection.pragma_update(None, "foreign_keys", false)?;
    // The last step checks the foreign keys instead, inside the same transaction.
    let mut steps = Vec::from(migrations());
    let last = steps.pop().map(M::foreign_key_check);
    steps.extend(last);
    Ok(Migrations::new(steps).to_latest(connection)?)
}

/// Counts each member's wins, losses and ties in the rated games so far. A game is stored as its
/// moves, so SQL alone cannot tell who won. A damaged game is left out.
fn count_rated_results(db: &Transaction) -> HookResult {
    let mut games = db.prepare(
        "SELECT server, purple, navy, 'kalah' AS rules, stones, start, moves, ending
         FROM versus_games JOIN games ON id = game
         WHERE purple_points IS NOT NULL AND server IS NOT NULL",
    )?;
    let mut count = db.prepare(
        "UPDATE members SET rated_wins = rated_wins + ?, rated_losses = rated_losses + ?, rated_ties = rated_ties + ?
         WHERE server = ? AND player = ?",
    )?;
    let mut rows = games.query([])?;
    while let Some(row) = rows.next()? {
        let (Ok(record), Ok(ending)) = (read_record(row), stored::<Ending>(row, "ending")) else {
            continue;
        };
        let Some(outcome) = ending.outcome(record.position()) else {
            continue;
        };
        for (side, column) in [(Side::Purple, "purple"), (Side::Navy, "navy")] {
            let mut tally = Tally::default();
            tally.count(Verdict::of(outcome, side));
            let (server, player): (i64, Option<i64>) = (row.get("server")?, row.get(column)?);
            count.execute(params![
                tally.wins,
                tally.losses,
                tally.ties,
                server,
                player
            ])?;
        }
    }
    Ok(())
}

/// Marks the games that began from a fair or a proved start. SQL alone cannot tell which those are.
fn mark_fair_starts(db: &Transaction) -> HookResult {
    let mut games = db.prepare("SELECT id, rules, start FROM games WHERE start IS NOT NULL")?;
    let mut mark = db.prepare("UPDATE games SET opening = 'fair' WHERE id = ?")?;
    let mut rows = games.query([])?;
    while let Some(row) = rows.next()? {
        let is_fair = match (stored(row, "rules"), stored::<Position>(row, "start")) {
            (Ok(Rules::Kalah), Ok(start)) => {
                fair::is_start(&start) || fair::is_start(&start.turned())
            }
            (Ok(Rules::Avalanche), Ok(start)) => {
                start.holes() != Position::opening(Stones::Four).holes()
            }
            _ => false,
        };
        if is_fair {
            mark.execute([row.get::<_, i64>("id")?])?;
        }
    }
    Ok(())
}
