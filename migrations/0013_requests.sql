-- A button whose id cannot be read redraws the board of its message.
CREATE INDEX games_by_message ON games (message) WHERE message IS NOT NULL;

-- An unset DAILY_START is now fair for every database.
DELETE FROM notes WHERE name = 'daily start';

-- The start that was chosen. The migration's code then marks the games that began from a fair one.
ALTER TABLE games ADD COLUMN opening TEXT NOT NULL DEFAULT 'classic';

-- Once a game was over, `pinged` said whether an offer of a rematch had pinged.
ALTER TABLE versus_games ADD COLUMN rematch_pinged INTEGER NOT NULL DEFAULT 0;
UPDATE versus_games SET rematch_pinged = true
WHERE pinged AND (SELECT ended_at FROM games WHERE id = game) IS NOT NULL;

-- Whether Discord has refused to show the position for which the clock is waiting.
ALTER TABLE versus_games ADD COLUMN position_refused INTEGER NOT NULL DEFAULT 0;
