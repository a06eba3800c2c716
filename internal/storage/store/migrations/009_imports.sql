-- What each recent import did to a game, so that it can be undone.
CREATE TABLE imports (
    visitor  TEXT NOT NULL, -- empty for the host
    name     TEXT NOT NULL,
    game_id  BIGINT NOT NULL,
    revision BIGINT NOT NULL, -- as the import left the game
    previous TEXT NOT NULL, -- the record that it filled in; empty for a game that it added
    saved_at BIGINT NOT NULL, -- Unix microseconds
    PRIMARY KEY (visitor, name, game_id)
) /* sqlite: WITHOUT ROWID */;
CREATE INDEX imports_by_age ON imports (saved_at);
