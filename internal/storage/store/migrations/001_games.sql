-- A game is its record. The other columns are derived from the record, for searching.
CREATE TABLE games (
    id          BIGSERIAL PRIMARY KEY,
    origin      TEXT NOT NULL,
    revision    BIGINT NOT NULL,
    saved_at    BIGINT NOT NULL, -- Unix microseconds
    played_at   BIGINT NOT NULL, -- Unix seconds; the year 1 for a game without a date
    game        TEXT NOT NULL,
    result      INTEGER NOT NULL, -- the winner's seat, 0 for no winner, -1 for unfinished
    fingerprint BIGINT NOT NULL, -- a hash of the start and the moves
    record      TEXT NOT NULL
);
-- This index answers every filter but the player without reading a record.
CREATE INDEX games_by_date ON games (played_at, id, game, result, origin);
-- And this one does so for a player's games. PostgreSQL finds them fast enough without.
/* sqlite: CREATE INDEX games_by_id ON games (id, played_at, game, result, origin); */
CREATE INDEX games_by_fingerprint ON games (fingerprint, id);
CREATE INDEX games_unfinished ON games (origin, saved_at) WHERE result = -1;

CREATE TABLE players (
    name  TEXT PRIMARY KEY,
    words TEXT NOT NULL -- the name without case and accents, with a space around each word
) /* sqlite: WITHOUT ROWID */;

CREATE TABLE seats (
    name    TEXT NOT NULL,
    game_id BIGINT NOT NULL,
    seat    INTEGER NOT NULL,
    result  TEXT NOT NULL, -- win, draw, loss or unfinished
    PRIMARY KEY (name, game_id, seat)
) /* sqlite: WITHOUT ROWID */;

-- The explorer's counts. The position is a hash of its canonical form, and the move is in that form's frame.
CREATE TABLE openings (
    position BIGINT NOT NULL,
    move     TEXT NOT NULL,
    games    BIGINT NOT NULL,
    draws    BIGINT NOT NULL,
    wins1    BIGINT NOT NULL,
    wins2    BIGINT NOT NULL,
    wins3    BIGINT NOT NULL,
    PRIMARY KEY (position, move)
) /* sqlite: WITHOUT ROWID */;
