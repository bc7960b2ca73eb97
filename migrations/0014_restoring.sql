-- `mancala restore` also runs this on a copy of any format, which it leaves unmigrated. So each table may exist
-- already, and a later format that changes one must still take the rows that `restore` writes.

-- Who has erased their data in the last 30 days, so that a restore does not bring it back.
CREATE TABLE IF NOT EXISTS erasures (
    player    INTEGER PRIMARY KEY,
    erased_at INTEGER NOT NULL,
    pending   INTEGER NOT NULL DEFAULT 0  -- whether it has yet to be repeated after a restore
) STRICT;

-- Has a row from a restore until the database is next opened in the latest format.
CREATE TABLE IF NOT EXISTS unfinished_restore (restored_at INTEGER NOT NULL) STRICT;
