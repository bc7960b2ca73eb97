//! A made-up past, written straight into a database of format 1, which every release opens.

use std::path::Path;

use mancala_bot::rules::Stones;
use mancala_engine::Level;

use super::seeded_games::game_between;

/// The first players all belong to server 1. The rest are spread over servers of 300.
pub const BIG_SERVER: u64 = 10_000;

/// Writes ten finished games for each player, up to 7 March 2026: four duels, four on the ladder,
/// two against a member.
pub fn write(path: &Path, players: u64) {
    let database = rusqlite::Connection::open(path).unwrap();
    database
        .execute_batch(include_str!("../../migrations/0001_init.sql"))
        .unwrap();
    database.pragma_update(None, "user_version", 1).unwrap();
    let moves = game_between([Level::Smart, Level::Seedling], Stones::Four, 0).letters();
    let sql = format!(
        "BEGIN;
         CREATE TEMP TABLE people AS
         WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {players})
         -- Ids are scattered, as a server's members are among all of Discord's users.
         SELECT n, 1000 + n * 7919 % 1000003 AS id, iif(n < {BIG_SERVER}, 1, 2 + n / 300) AS server FROM numbers;
         CREATE TEMP TABLE ten AS SELECT key AS k FROM json_each('[0,0,0,0,0,0,0,0,0,0]');

         INSERT INTO players (id, name, highest_beaten, streak, streak_through, best_streak)
         SELECT id, 'Player ' || n, 1 + n % 3, 1 + n % 4, date('2026-03-07', -(n % 5) || ' days'), 4 FROM people;
         INSERT INTO level_records SELECT id, 4, k, 1 + n % 7, n % 5, 0, 25 + n % 20 FROM people, ten WHERE k BETWEEN 1 AND 3;
         INSERT INTO members SELECT server, id, 1, 1, 0, 2, 1200 + n % 700, 120, 0.06 FROM people;
         INSERT INTO days SELECT date('2026-03-07', -k || ' days'), '4 4 4 4 4 4 0 4 4 4 4 4 4 0 purple', 42 FROM ten;

         INSERT INTO games (kind, level, date, deadline, stones, seed, purple, navy, started_at, moves, ending, ended_at, server,
                            purple_wins, navy_wins, ties, pace, waiting_since, undo_request, pinged, ping_refused)
         SELECT iif(k < 4, 'duel', iif(k < 8, 'ladder', 'versus')), 1, date('2026-03-07', -(k + n % 5) || ' days'), 0, 4, n, id,
                iif(k >= 8, 1000 + (n / 2 * 2 + 1 - n % 2) * 7919 % 1000003, NULL), 1772000000, '{moves}', 'played out',
                1772000000 + k, server, 0, 0, 0, 'live', 0, 'unused', 0, 0
         FROM ten CROSS JOIN people;
         INSERT INTO duels SELECT purple, date, id, iif(seed % 3, 'won', 'lost'), 10 + seed % 30 FROM games WHERE kind = 'duel';
         INSERT INTO duel_entries SELECT server, duels.date, player, finish, duels.stones FROM duels JOIN games ON id = game;
         COMMIT;"
    );
    database.execute_batch(&sql).unwrap();
}
