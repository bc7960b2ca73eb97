//! What a restored copy takes over from the database that it replaces, and how the two differ.
//!
//! Either may have any format, so the SQL here uses only columns that every format has.

use std::path::Path;

use rusqlite::{Connection, params};

use super::{KEPT_COPIES_NOTE, connect, upgrade};
use crate::game::{ServerId, Timestamp};
use crate::store::{ERASURES_KEPT_FOR, Reader, StoreError, StoreResult};

/// What a restore turned back.
#[derive(Default)]
pub struct Report {
    /// When a game last began or ended in the copy.
    pub last_played: Option<Timestamp>,
    /// `None` if the present database is missing, or too damaged to tell.
    pub games: Option<GamesTurnedBack>,
    /// The number of erasures to repeat. `None` if the present database is missing, or too damaged
    /// to tell.
    pub erasures: Option<u32>,
    /// Whether the copy is older than the record of erasures, so that it may bring back erased members.
    pub predates_erasures: bool,
    pub tournaments: Vec<ReopenedTournament>,
}

pub struct GamesTurnedBack {
    pub lost: u32,
    pub changed: u32,
}

/// A tournament that is open in the copy, and has since started or been called off.
pub struct ReopenedTournament {
    pub server: ServerId,
    pub name: Option<String>,
    pub format: String,
    pub starts_at: Timestamp,
}

/// Changes `copy` so that it revives no sign-in and no erased member, and leaves it as one file.
pub(super) fn run(copy: &Path, present: Option<&Path>, now: Timestamp) -> StoreResult<Report> {
    let db = connect(copy, false)?.0;
    db.execute_batch("PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON")?;
    let predates_erasures = !has_table(&db, "main", "erasures")
        || last_served(&db).is_some_and(|at| at < now - ERASURES_KEPT_FOR);
    db.execute_batch(upgrade::RESTORE_TABLES)?;
    db.execute("INSERT INTO unfinished_restore VALUES (?)", [now])?;
    if has_table(&db, "main", "web_sign_ins") {
        db.execute("DELETE FROM web_sign_ins", [])?;
    }
    let sql = "SELECT max(coalesce(ended_at, started_at)) FROM games";
    let mut report = Report {
        last_played: db.query_row(sql, [], |row| row.get(0))?,
        predates_erasures,
        ..Report::default()
    };
    if let Some(present) = present {
        match compare(&db, present, &mut report) {
            Ok(()) | Err(StoreError::Corrupt(_)) => {}
            Err(error) => return Err(error),
        }
    }
    report.tournaments = reopened_tournaments(&db, now)?;
    Ok(report)
}

/// Fills in as much of the report as `present` can still tell, the erasures first.
fn compare(db: &Connection, present: &Path, report: &mut Report) -> StoreResult {
    db.execute("ATTACH ? AS present", [present.to_string_lossy()])?;
    if has_table(db, "present", "erasures") {
        carry_erasures(db)?;
    }
    let sql = "SELECT count(*) FROM main.erasures WHERE pending";
    report.erasures = Some(db.query_row(sql, [], |row| row.get(0))?);
    if has_table(db, "present", "notes") && has_table(db, "main", "notes") {
        let sql = "REPLACE INTO main.notes SELECT name, value FROM present.notes WHERE name = ?";
        db.execute(sql, [KEPT_COPIES_NOTE])?;
    }
    if has_table(db, "present", "daily_cards") && has_table(db, "main", "daily_cards") {
        carry_daily_cards(db)?;
    }
    if has_table(db, "present", "games") {
        let sql = "SELECT count(*) FILTER (WHERE copy.id IS NULL),
                          count(*) FILTER (WHERE copy.id IS NOT NULL
                                           AND (copy.moves, copy.ending) IS NOT (game.moves, game.ending))
                   FROM present.games AS game LEFT JOIN main.games AS copy USING (id)";
        let (lost, changed) = db.query_row(sql, [], |row| row.try_into())?;
        report.games = Some(GamesTurnedBack { lost, changed });
    }
    Ok(())
}

/// Marks each erasure that the copy has not had as pending. One that it has had is not repeated,
/// since the member may have played again.
fn carry_erasures(db: &Connection) -> StoreResult {
    // The copy has had the erasures that it lists, and those that its bot had forgotten again.
    let forgotten_before = last_served(db).unwrap_or_default() - ERASURES_KEPT_FOR;
    let sql = "INSERT INTO main.erasures (player, erased_at, pending)
               SELECT player, erased_at, true FROM present.erasures WHERE erased_at >= ?
               ON CONFLICT DO UPDATE SET erased_at = excluded.erased_at, pending = true
               WHERE excluded.erased_at > erased_at";
    db.execute(sql, params![forgotten_before])?;
    Ok(())
}

/// Keeps the cards that have been posted since the copy, so that none is posted and pinged twice.
fn carry_daily_cards(db: &Connection) -> StoreResult {
    Ok(db.execute_batch(
        "REPLACE INTO main.daily_cards (server, date, channel, message, with_month, edited_at)
         SELECT server, date, channel, message, with_month, edited_at FROM present.daily_cards
         WHERE server IN (SELECT id FROM main.servers);
         UPDATE main.servers SET posted_date = latest.date
         FROM (SELECT server, max(date) AS date FROM main.daily_cards GROUP BY server) AS latest
         WHERE latest.server = id AND latest.date > coalesce(posted_date, '')",
    )?)
}

fn last_served(db: &Connection) -> Option<Timestamp> {
    let sql = "SELECT max(synced_at) FROM main.shard_clocks";
    db.query_row(sql, [], |row| row.get(0)).unwrap_or(None)
}

fn reopened_tournaments(db: &Connection, now: Timestamp) -> StoreResult<Vec<ReopenedTournament>> {
    if !has_table(db, "main", "tournaments") {
        return Ok(Vec::new());
    }
    let has_ended = |id: i64| {
        let sql = "SELECT due_at IS NULL FROM present.tournaments WHERE id = ?";
        db.query_row(sql, [id], |row| row.get(0)).unwrap_or(false)
    };
    let sql = "SELECT * FROM main.tournaments WHERE due_at IS NOT NULL ORDER BY starts_at";
    let open = Reader(db).all(sql, [], |row| {
        let tournament = ReopenedTournament {
            server: row.get("server")?,
            name: row.get("name")?,
            format: row.get("format")?,
            starts_at: row.get("starts_at")?,
        };
        Ok((tournament.starts_at <= now || has_ended(row.get("id")?)).then_some(tournament))
    })?;
    Ok(open.into_iter().flatten().collect())
}

fn has_table(db: &Connection, schema: &str, table: &str) -> bool {
    db.table_exists(Some(schema), table).unwrap_or(false)
}
