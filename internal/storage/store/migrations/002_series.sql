CREATE TABLE series (
    id       BIGSERIAL PRIMARY KEY,
    revision BIGINT NOT NULL,
    saved_at BIGINT NOT NULL, -- Unix microseconds
    finished INTEGER NOT NULL,
    terms    TEXT NOT NULL -- JSON: the game, the players, the number of games and the clock
);

-- A series keeps its own copy of each record, so that its score survives a tidying of the library.
CREATE TABLE series_games (
    series_id BIGINT NOT NULL REFERENCES series (id) ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    game_id   BIGINT REFERENCES games (id) ON DELETE SET NULL,
    record    TEXT NOT NULL,
    PRIMARY KEY (series_id, number)
);
CREATE INDEX series_games_by_game ON series_games (game_id);
