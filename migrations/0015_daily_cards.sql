-- The messages of a server's latest daily cards. `message` is NULL once it can no longer be edited.
CREATE TABLE daily_cards (
    server     INTEGER NOT NULL,
    date       TEXT NOT NULL,
    channel    INTEGER NOT NULL,
    message    INTEGER,
    with_month INTEGER NOT NULL,
    edited_at  INTEGER NOT NULL,
    PRIMARY KEY (server, date)
) STRICT, WITHOUT ROWID;

-- A daily post was filed under the date of its results. A card is filed under the date that it is posted on.
UPDATE servers SET posted_date = date(posted_date, '+1 day');
UPDATE outbox SET job = json_object('post_daily_card', json_object(
    'server', job -> '$.daily_post.server',
    'date', date(job ->> '$.daily_post.date', '+1 day'),
    'with_month', json(coalesce(job -> '$.daily_post.with_month', 'false'))
)) WHERE job LIKE '{"daily_post":%';

-- A new daily channel is owed today's card in place of its greeting.
UPDATE servers SET posted_date = NULL, post_due_at = 0
WHERE daily_channel IS NOT NULL AND json_object('greeting', id) IN (SELECT job FROM outbox);
DELETE FROM outbox WHERE job LIKE '{"greeting":%';

-- When the date closes on this host, if a change of time zone has fixed that.
ALTER TABLE days ADD COLUMN closes_at INTEGER;

-- What each of the player's sowings cost, in stones, as a JSON array.
ALTER TABLE duels ADD COLUMN costs TEXT;
