CREATE TABLE studies (
    id         TEXT PRIMARY KEY,
    owner      TEXT NOT NULL, -- a visitor, or empty for the machine's own user
    name       TEXT NOT NULL,
    game       TEXT NOT NULL,
    moves      INTEGER NOT NULL,
    shared     INTEGER NOT NULL,
    deleted    INTEGER NOT NULL, -- and can still be brought back
    revision   BIGINT NOT NULL,
    updated_at BIGINT NOT NULL, -- Unix microseconds
    content    TEXT NOT NULL -- JSON
);
CREATE INDEX studies_by_owner ON studies (owner, deleted, updated_at);
CREATE INDEX studies_deleted ON studies (updated_at) WHERE deleted = 1;
