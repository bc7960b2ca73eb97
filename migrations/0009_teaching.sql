-- NULL means lessons and solutions only.
ALTER TABLE players ADD COLUMN animate INTEGER;

-- One bit for each lesson passed. `lessons` is now the one passed last.
ALTER TABLE players ADD COLUMN lessons_passed INTEGER NOT NULL DEFAULT 0;
UPDATE players SET lessons_passed = (1 << lessons) - 1 WHERE lessons > 0;

ALTER TABLE players ADD COLUMN puzzle_shared_on TEXT;

-- Where a duel's card has been posted. `audience` is a server, or a channel outside any server.
CREATE TABLE duel_cards (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    audience INTEGER NOT NULL,
    PRIMARY KEY (game, audience)
) STRICT, WITHOUT ROWID;

-- A comparison is JSON: [better pits, their final lead, worse pits, their final lead], or null.
ALTER TABLE coach_games ADD COLUMN hint_comparison TEXT;
ALTER TABLE coach_games ADD COLUMN warning_comparison TEXT;
ALTER TABLE coach_games ADD COLUMN praised_place INTEGER;
ALTER TABLE coach_games ADD COLUMN praises INTEGER NOT NULL DEFAULT 0;

-- A step with NULL here is from before comparisons, and is worked out again.
ALTER TABLE review_steps ADD COLUMN comparison TEXT;
-- A duel's review is worked out again too, unless it was measured against Smart's real replies.
ALTER TABLE reviews ADD COLUMN against_smart INTEGER NOT NULL DEFAULT 0;

-- Why the last of these pits fails a puzzle. It is the same for every player.
CREATE TABLE refutations (
    puzzle     INTEGER NOT NULL,
    pits       TEXT NOT NULL,
    comparison TEXT NOT NULL,
    PRIMARY KEY (puzzle, pits)
) STRICT, WITHOUT ROWID;
