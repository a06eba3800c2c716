CREATE TABLE tournaments (
    id    BIGSERIAL PRIMARY KEY,
    name  TEXT NOT NULL UNIQUE,
    games INTEGER NOT NULL, -- for each pairing; it only grows
    terms TEXT NOT NULL -- JSON: all else that was settled at the start
);

-- The key is what lets no game count twice. A result survives a tidying of the library.
CREATE TABLE tournament_games (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    game_id       BIGINT REFERENCES games (id) ON DELETE SET NULL,
    result        TEXT NOT NULL, -- JSON: the ending, the CPU times, and the evidence of a forfeit
    PRIMARY KEY (tournament_id, number)
);
CREATE INDEX tournament_games_by_game ON tournament_games (game_id);

/* postgres:
CREATE TABLE tournament_workers (
    id       TEXT PRIMARY KEY,
    seen_at  TIMESTAMPTZ NOT NULL,
    programs TEXT[] NOT NULL -- a hash for each program that the worker offers
);
*/
