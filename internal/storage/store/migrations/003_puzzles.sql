CREATE TABLE solved_puzzles (
    solver     TEXT NOT NULL, -- empty for the machine's own user
    collection TEXT NOT NULL,
    puzzle     TEXT NOT NULL,
    solved_at  BIGINT NOT NULL, -- Unix microseconds, of the first time
    PRIMARY KEY (solver, collection, puzzle)
);
