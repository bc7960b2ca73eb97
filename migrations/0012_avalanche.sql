ALTER TABLE games ADD COLUMN rules TEXT NOT NULL DEFAULT 'kalah';
ALTER TABLE challenges ADD COLUMN rules TEXT NOT NULL DEFAULT 'kalah';

-- Each rule set has its own records, so the key changes.
CREATE TABLE new_level_records (
    player INTEGER NOT NULL,
    rules  TEXT NOT NULL DEFAULT 'kalah',
    stones INTEGER NOT NULL,
    level  INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    ties   INTEGER NOT NULL,
    best   INTEGER,
    PRIMARY KEY (player, rules, stones, level)
) STRICT, WITHOUT ROWID;

INSERT INTO new_level_records (player, stones, level, wins, losses, ties, best)
SELECT player, stones, level, wins, losses, ties, best FROM level_records;
DROP TABLE level_records;
ALTER TABLE new_level_records RENAME TO level_records;
