-- An event of people. Each row of its players and boards has the revision that
-- last changed it, so that a reader with an older copy needs only the newer rows.
CREATE TABLE events (
    id         BIGSERIAL PRIMARY KEY,
    name       TEXT NOT NULL,
    name_key   TEXT NOT NULL UNIQUE,
    revision   BIGINT NOT NULL,
    created_at BIGINT NOT NULL, -- Unix microseconds
    online     INTEGER NOT NULL,
    terms      TEXT NOT NULL, -- JSON
    players    INTEGER NOT NULL, -- how many there are
    boards     INTEGER NOT NULL
);

CREATE TABLE event_players (
    event_id  BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    position  INTEGER NOT NULL, -- from 0, so one less than the player's number
    revision  BIGINT NOT NULL,
    name      TEXT NOT NULL,
    member    TEXT NOT NULL, -- empty over the board
    withdrawn INTEGER NOT NULL,
    PRIMARY KEY (event_id, position)
) /* sqlite: WITHOUT ROWID */;
CREATE INDEX event_players_by_revision ON event_players (event_id, revision);
CREATE INDEX event_players_by_member ON event_players (member);

CREATE TABLE event_boards (
    event_id      BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    position      INTEGER NOT NULL, -- from 0, through all rounds
    revision      BIGINT NOT NULL,
    round         INTEGER NOT NULL,
    number        INTEGER NOT NULL,
    first_player  INTEGER NOT NULL,
    second_player INTEGER NOT NULL, -- 0 for a bye
    room          TEXT UNIQUE, -- a result outlives its room
    outcome       TEXT NOT NULL, -- empty while it is in play
    first_discs   INTEGER NOT NULL,
    second_discs  INTEGER NOT NULL,
    PRIMARY KEY (event_id, position)
) /* sqlite: WITHOUT ROWID */;
CREATE INDEX event_boards_by_revision ON event_boards (event_id, revision);
