-- Whether the board is known to show the current position. The clock waits until it does.
ALTER TABLE versus_games ADD COLUMN position_shown INTEGER NOT NULL DEFAULT 1;

-- Discord limits each of a channel's routes apart, so each has a queue of its own.
ALTER TABLE outbox ADD COLUMN route TEXT NOT NULL DEFAULT 'post';
UPDATE outbox
SET route = CASE (SELECT key FROM json_each(job))
    WHEN 'show_game' THEN 'edit'
    WHEN 'show_challenge' THEN 'edit'
    WHEN 'show_card' THEN 'edit'
    WHEN 'retire' THEN 'edit'
    WHEN 'remove' THEN 'delete'
    WHEN 'delete' THEN 'delete'
    WHEN 'open_thread' THEN 'thread'
    ELSE 'post'
END
WHERE json_valid(job);

-- Whether the bot has posted the card again by itself. It does so once, in case a cleaner bot is deleting it.
ALTER TABLE tournaments ADD COLUMN card_reposted INTEGER NOT NULL DEFAULT 0;
