-- Times are Unix seconds, dates are YYYY-MM-DD, and Discord's ids are signed 64-bit integers.

-- "MNCL", so that another program's database is never mistaken for ours.
PRAGMA application_id = 1296974668;

CREATE TABLE players (
    id             INTEGER PRIMARY KEY,
    name           TEXT NOT NULL,
    highest_beaten INTEGER,
    sound          INTEGER NOT NULL DEFAULT 1,
    text_board     INTEGER NOT NULL DEFAULT 0,
    challenges     INTEGER NOT NULL DEFAULT 1,
    -- Worked out again from `duels` and `excused_dates` whenever either changes.
    streak         INTEGER NOT NULL DEFAULT 0,
    streak_through TEXT,
    best_streak    INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE level_records (
    player INTEGER NOT NULL,
    stones INTEGER NOT NULL,
    level  INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    ties   INTEGER NOT NULL,
    best   INTEGER,
    PRIMARY KEY (player, stones, level)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    kind          TEXT NOT NULL CHECK (kind IN ('ladder', 'duel', 'practice', 'local', 'versus')),
    level         INTEGER,
    date          TEXT,
    deadline      INTEGER,
    stones        INTEGER NOT NULL,
    start         TEXT,                      -- NULL for the usual opening
    seed          INTEGER NOT NULL,
    purple        INTEGER,
    navy          INTEGER,
    started_at    INTEGER NOT NULL,
    moves         TEXT NOT NULL DEFAULT '',  -- a letter for each sowing
    revision      INTEGER NOT NULL DEFAULT 0,
    undone        INTEGER NOT NULL DEFAULT 0,
    ending        TEXT,
    ended_at      INTEGER,
    due_at        INTEGER,                   -- the next ping or expiry

    -- Where the board is.
    server        INTEGER,
    channel       INTEGER NOT NULL DEFAULT 0,
    message       INTEGER,
    copy          INTEGER NOT NULL DEFAULT 0,
    private       INTEGER NOT NULL DEFAULT 0,
    reachable     INTEGER NOT NULL DEFAULT 0,

    -- The match score before this game, for two players.
    purple_wins   INTEGER,
    navy_wins     INTEGER,
    ties          INTEGER,

    -- Between members only.
    pace          TEXT,
    waiting_since INTEGER,
    undo_request  TEXT,
    pinged        INTEGER,
    ping          INTEGER,
    ping_refused  INTEGER,
    rematch_asker TEXT,
    rematch       INTEGER,
    purple_points INTEGER,
    navy_points   INTEGER
) STRICT;

CREATE INDEX games_by_purple ON games (purple, ended_at);
CREATE INDEX games_by_navy ON games (navy, ended_at) WHERE navy IS NOT NULL;
CREATE INDEX games_by_due_time ON games (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE reviews (
    game       INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    appraisals TEXT NOT NULL  -- JSON: [Purple's lead, proved, best pit] for each position
) STRICT;

CREATE TABLE days (
    date          TEXT PRIMARY KEY,
    start         TEXT NOT NULL,
    best_possible INTEGER
) STRICT, WITHOUT ROWID;

CREATE INDEX days_unsolved ON days (date) WHERE best_possible IS NULL;

-- The one counted try. `finish` is NULL while it is being played.
CREATE TABLE duels (
    player INTEGER NOT NULL,
    date   TEXT NOT NULL,
    game   INTEGER NOT NULL,
    finish TEXT,
    stones INTEGER,
    PRIMARY KEY (player, date)
) STRICT, WITHOUT ROWID;

-- The servers on whose leaderboards a try stands. Its result is repeated here, so that a leaderboard reads
-- one run of rows however many other servers there are.
CREATE TABLE duel_entries (
    server INTEGER NOT NULL,
    date   TEXT NOT NULL,
    player INTEGER NOT NULL,
    finish TEXT,
    stones INTEGER,
    PRIMARY KEY (server, date, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX duel_entries_by_player ON duel_entries (player, date);

-- All that is left of an erased try, until its date has closed everywhere.
CREATE TABLE spent_tries (
    player INTEGER NOT NULL,
    date   TEXT NOT NULL,
    PRIMARY KEY (player, date)
) STRICT, WITHOUT ROWID;

CREATE TABLE excused_dates (date TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
    id            INTEGER PRIMARY KEY,
    timezone      TEXT NOT NULL,
    daily_channel INTEGER,
    posted_date   TEXT,
    post_due_at   INTEGER
) STRICT;

CREATE INDEX servers_by_due_time ON servers (post_due_at) WHERE post_due_at IS NOT NULL;

-- Who has played in a server, with their results against its other members.
CREATE TABLE members (
    server      INTEGER NOT NULL,
    player      INTEGER NOT NULL,
    wins        INTEGER NOT NULL DEFAULT 0,
    losses      INTEGER NOT NULL DEFAULT 0,
    ties        INTEGER NOT NULL DEFAULT 0,
    rated_games INTEGER NOT NULL DEFAULT 0,
    rating      REAL,
    deviation   REAL,
    volatility  REAL,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_player ON members (player);

CREATE TABLE hidden_members (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE challenges (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    challenger INTEGER NOT NULL,
    opponent   INTEGER,
    pace       TEXT NOT NULL,
    stones     INTEGER NOT NULL,
    state      TEXT NOT NULL,
    server     INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    message    INTEGER,
    made_at    INTEGER NOT NULL,
    due_at     INTEGER NOT NULL  -- when it lapses if open, or else when it is forgotten
) STRICT;

CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX challenges_by_due_time ON challenges (due_at);

-- Messages to post, edit or delete, written in the transaction that made them necessary.
CREATE TABLE chores (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    task     TEXT NOT NULL,  -- JSON
    attempts INTEGER NOT NULL,
    due_at   INTEGER NOT NULL
) STRICT;

CREATE INDEX chores_by_due_time ON chores (due_at);

-- One row: when the bot was last known to be answering.
CREATE TABLE uptime (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    alive_at INTEGER NOT NULL
) STRICT;
