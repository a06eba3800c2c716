-- From when a server must look after an online event, until it is over. Unix microseconds.
ALTER TABLE events ADD COLUMN due BIGINT;
CREATE INDEX events_by_due ON events (due) WHERE due IS NOT NULL;

-- When an online board's result was entered. Unix microseconds.
ALTER TABLE event_boards ADD COLUMN decided_at BIGINT NOT NULL DEFAULT 0;

-- A result that is stored with the end of its game, until its event has entered it.
CREATE TABLE event_results (
    room_id      TEXT PRIMARY KEY,
    outcome      TEXT NOT NULL,
    first_discs  INTEGER NOT NULL,
    second_discs INTEGER NOT NULL
) /* sqlite: WITHOUT ROWID */;
