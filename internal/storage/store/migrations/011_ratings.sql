-- Glicko-2, for each member and game. A game is named by its spec.
CREATE TABLE ratings (
    game       TEXT NOT NULL,
    member     TEXT NOT NULL REFERENCES members (id),
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL, -- as of rated_at
    volatility DOUBLE PRECISION NOT NULL,
    games      INTEGER NOT NULL DEFAULT 0,
    wins       INTEGER NOT NULL DEFAULT 0,
    draws      INTEGER NOT NULL DEFAULT 0,
    rated_at   BIGINT NOT NULL, -- Unix microseconds
    PRIMARY KEY (game, member)
) /* sqlite: WITHOUT ROWID */;
CREATE INDEX ratings_by_member ON ratings (member);

-- What each result did to each of its players. The rows outlast their room.
CREATE TABLE rating_changes (
    room_id   TEXT NOT NULL,
    round     INTEGER NOT NULL,
    member    TEXT NOT NULL REFERENCES members (id),
    game      TEXT NOT NULL,
    number    INTEGER NOT NULL, -- counts the member's results in that game
    points    DOUBLE PRECISION NOT NULL,
    before    DOUBLE PRECISION NOT NULL,
    rating    DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    rated_at  BIGINT NOT NULL, -- Unix microseconds
    PRIMARY KEY (room_id, round, member)
) /* sqlite: WITHOUT ROWID */;
CREATE UNIQUE INDEX rating_changes_by_member ON rating_changes (member, game, number);

-- The visitor whom an online room waits for. Empty if it waits for none, and null in other rooms.
ALTER TABLE rooms ADD COLUMN turn TEXT;
-- 1 while the lobby lists the room for watching.
ALTER TABLE rooms ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX rooms_listed ON rooms (id) WHERE listed = 1;

-- An offer of a game. One that has been answered stays until its sender has seen the answer.
CREATE TABLE offers (
    id         TEXT PRIMARY KEY,
    sender     TEXT NOT NULL REFERENCES members (id),
    recipient  TEXT REFERENCES members (id), -- who is challenged, or has taken an open offer
    terms      TEXT NOT NULL, -- JSON
    game       TEXT NOT NULL,
    lasting    INTEGER NOT NULL, -- 1 if it stands while its sender is away
    state      TEXT NOT NULL, -- open, accepted or declined
    room_id    TEXT NOT NULL,
    expires_at BIGINT NOT NULL -- Unix microseconds
);
CREATE INDEX offers_by_sender ON offers (sender);
CREATE INDEX offers_by_recipient ON offers (recipient);

-- When each member's page or program last asked for its inbox.
CREATE TABLE attendance (
    member  TEXT PRIMARY KEY REFERENCES members (id),
    playing INTEGER NOT NULL,
    seen_at BIGINT NOT NULL -- Unix microseconds
) /* sqlite: WITHOUT ROWID */;
