-- A room is where the web server hosts games, one after another.
CREATE TABLE rooms (
    id       TEXT PRIMARY KEY,
    game_id  BIGINT REFERENCES games (id) ON DELETE CASCADE, -- the present game, from its first change on
    finished INTEGER NOT NULL,
    guarded  BIGINT, -- a hash of the present position, while engines may not help with it
    ply      INTEGER NOT NULL,
    saved_at BIGINT NOT NULL, -- Unix seconds
    plan     TEXT NOT NULL -- JSON: the set-up, and who holds which seat
);
CREATE INDEX rooms_by_game ON rooms (game_id);
CREATE INDEX rooms_by_guarded ON rooms (guarded) WHERE guarded IS NOT NULL;

-- A visitor is the SHA-256 of a secret token, or the word "host".
CREATE TABLE room_visitors (
    visitor TEXT NOT NULL,
    room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    PRIMARY KEY (visitor, room_id)
) /* sqlite: WITHOUT ROWID */;
CREATE INDEX room_visitors_by_room ON room_visitors (room_id);

-- The games that a visitor of a shared server has played or imported.
CREATE TABLE game_visitors (
    visitor TEXT NOT NULL,
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    PRIMARY KEY (visitor, game_id)
) /* sqlite: WITHOUT ROWID */;
CREATE INDEX game_visitors_by_game ON game_visitors (game_id);
