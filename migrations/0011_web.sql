-- Links to the live board that have yet to be opened, and the tabs that they have signed in.
CREATE TABLE web_sign_ins (
    hash         TEXT PRIMARY KEY,  -- SHA-256 of the secret
    is_ticket    INTEGER NOT NULL,
    player       INTEGER NOT NULL,
    server       INTEGER,
    channel      INTEGER NOT NULL,
    installed    INTEGER NOT NULL,
    locale       TEXT NOT NULL,
    game         INTEGER,           -- the game that the link was made at
    expires_at   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX web_sign_ins_by_player ON web_sign_ins (player);
CREATE INDEX web_sign_ins_by_expiry ON web_sign_ins (expires_at);
