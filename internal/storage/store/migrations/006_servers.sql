-- A change of a room names the revision that it follows, so of two at once only one is stored.
ALTER TABLE rooms ADD COLUMN revision BIGINT NOT NULL DEFAULT 1;
-- When the running clock stood as the game's record has it. Unix microseconds.
ALTER TABLE rooms ADD COLUMN since BIGINT;
-- When a server must look at the room even if nobody is in it. Unix microseconds.
ALTER TABLE rooms ADD COLUMN due BIGINT;
CREATE INDEX rooms_by_due ON rooms (due) WHERE due IS NOT NULL;

-- The web servers that are running, and the last one that was.
CREATE TABLE servers (
    id      TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL -- Unix microseconds
);

-- Who has a room open on each server.
CREATE TABLE presence (
    room_id  TEXT NOT NULL,
    server   TEXT NOT NULL,
    visitors TEXT NOT NULL, -- one for each socket, with spaces between
    PRIMARY KEY (room_id, server)
);
