-- A ladder game that was asked for with `private: false` stays public, even in a quiet server.
ALTER TABLE games ADD COLUMN always_public INTEGER NOT NULL DEFAULT 0;

-- A server's role changes wait in a queue of their own, and `channel` is where a failure is reported.
ALTER TABLE outbox ADD COLUMN role_server INTEGER;
UPDATE outbox
SET role_server = channel, channel = coalesce(job ->> '$.give_role[1]', job ->> '$.take_role[1]')
WHERE json_valid(job) AND coalesce(job ->> '$.give_role[1]', job ->> '$.take_role[1]') IS NOT NULL;

-- While a public replay is being sent, no other may be. NULL once it has been delivered.
ALTER TABLE posted_replays ADD COLUMN reserved_until INTEGER;

-- Purple's pits in the line that scores `best_possible`. The timers fill it in for earlier dates.
ALTER TABLE days ADD COLUMN best_line TEXT;
DROP INDEX days_unsolved;
CREATE INDEX days_unsolved ON days (date) WHERE best_line IS NULL;

-- Whether every pit's value at this step is proved.
ALTER TABLE review_steps ADD COLUMN proved INTEGER NOT NULL DEFAULT 1;
UPDATE review_steps SET proved = 0 WHERE worths LIKE '%false%';

ALTER TABLE shard_clocks RENAME COLUMN right_at TO synced_at;
ALTER TABLE shard_clocks RENAME COLUMN spell TO epoch;
