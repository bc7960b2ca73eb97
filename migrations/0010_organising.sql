-- A server may have several tournaments at once.
DROP INDEX one_open_tournament;
CREATE INDEX open_tournaments ON tournaments (server) WHERE due_at IS NOT NULL;

ALTER TABLE tournaments ADD COLUMN note TEXT;
ALTER TABLE tournaments ADD COLUMN podium INTEGER;  -- the message that announces the result
ALTER TABLE tournaments ADD COLUMN pings_role INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN called_off_by INTEGER;  -- NULL once erased
CREATE INDEX tournaments_by_canceller ON tournaments (called_off_by) WHERE called_off_by IS NOT NULL;

-- A tournament that was announced without a check-in gets none.
ALTER TABLE tournaments ADD COLUMN check_in TEXT NOT NULL DEFAULT 'none';

-- For a weekly tournament: its start on the server's own clock, and how many in a row found no players.
ALTER TABLE tournaments ADD COLUMN weekly_start TEXT;
ALTER TABLE tournaments ADD COLUMN empty_weeks INTEGER NOT NULL DEFAULT 0;

-- An arena's minutes as announced. An outage moves `ends_at`.
ALTER TABLE tournaments ADD COLUMN minutes INTEGER;
UPDATE tournaments SET minutes = (ends_at - starts_at) / 60;

ALTER TABLE tournaments ADD COLUMN ended_at INTEGER;
UPDATE tournaments
SET ended_at = coalesce(
    (SELECT max(games.ended_at) FROM pairings JOIN games ON games.id = game WHERE tournament = tournaments.id),
    starts_at
)
WHERE due_at IS NULL;

-- Whether they have pressed anything on a board. Until now only moves were recorded.
ALTER TABLE entrants ADD COLUMN present INTEGER NOT NULL DEFAULT 0;
UPDATE entrants
SET present = EXISTS (
    SELECT 1 FROM pairings JOIN games ON games.id = game
    WHERE pairings.tournament = entrants.tournament AND number IN (pairings.purple, pairings.navy) AND moves != ''
);

-- Whether their readiness has expired, and they are owed a ping when a rival turns up.
ALTER TABLE entrants ADD COLUMN awaits_rival INTEGER NOT NULL DEFAULT 0;

-- Who may not join again. A row outlasts an erasure, and goes when its tournament ends.
CREATE TABLE withdrawals (
    player     INTEGER NOT NULL,
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (player, tournament)
) STRICT, WITHOUT ROWID;

-- A short game ended before each side had three turns.
ALTER TABLE pairings ADD COLUMN short INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pairings ADD COLUMN both_lost INTEGER NOT NULL DEFAULT 0;

ALTER TABLE tournament_games ADD COLUMN purple_pressed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournament_games ADD COLUMN navy_pressed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournament_games ADD COLUMN awaits_claim INTEGER NOT NULL DEFAULT 0;

-- NULL for a game from before this column.
ALTER TABLE versus_games ADD COLUMN turn_began_at INTEGER;
ALTER TABLE versus_games ADD COLUMN kept_waiting INTEGER NOT NULL DEFAULT 0;

ALTER TABLE servers ADD COLUMN ping_role INTEGER;
ALTER TABLE servers ADD COLUMN post_hour INTEGER NOT NULL DEFAULT 1;
ALTER TABLE servers ADD COLUMN empty_posts INTEGER NOT NULL DEFAULT 0;  -- in a row, for dates that nobody played

-- Who may still hold a champion's role that Discord has yet to take from them.
CREATE TABLE former_champions (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    role   INTEGER NOT NULL,
    PRIMARY KEY (server, player, role)
) STRICT, WITHOUT ROWID;

-- These are NULL for a hide or a ban from before they were recorded.
ALTER TABLE hidden_members ADD COLUMN given_at INTEGER;
ALTER TABLE hidden_members ADD COLUMN given_by INTEGER;
ALTER TABLE hidden_members ADD COLUMN reason TEXT;
ALTER TABLE banned_members ADD COLUMN given_at INTEGER;
ALTER TABLE banned_members ADD COLUMN given_by INTEGER;
ALTER TABLE banned_members ADD COLUMN reason TEXT;

ALTER TABLE puzzle_tries ADD COLUMN server INTEGER;
ALTER TABLE puzzle_tries ADD COLUMN tried_at INTEGER;
CREATE INDEX puzzle_tries_by_server ON puzzle_tries (server, tried_at) WHERE server IS NOT NULL;

-- The results of rated games alone. `count_rated_results` fills them in, since that takes the rules.
ALTER TABLE members ADD COLUMN rated_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN rated_losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN rated_ties INTEGER NOT NULL DEFAULT 0;
