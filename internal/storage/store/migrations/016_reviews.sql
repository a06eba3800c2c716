-- What a person's review of one of their games has found.
CREATE TABLE reviews (
    visitor TEXT NOT NULL, -- empty for the machine's own user
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    note    TEXT NOT NULL, -- JSON: each seat's losses, mistakes and puzzles
    PRIMARY KEY (visitor, game_id)
);
CREATE INDEX reviews_by_game ON reviews (game_id);
