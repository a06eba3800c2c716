-- A row is a stretch of one game in which each move fills one more cell, so
-- that a position can be at only one place in it.
CREATE TABLE paths (
    shelf   BIGINT NOT NULL, -- a hash of the rules, who played, and roughly how full the board is
    game_id BIGINT NOT NULL,
    ply     INTEGER NOT NULL, -- of the first position
    filled  INTEGER NOT NULL, -- the cells that are not empty in it
    result  INTEGER NOT NULL, -- as in games
    width   INTEGER NOT NULL, -- the bytes of each step
    steps   BYTEA NOT NULL, -- each a hash of a canonical position, and the move in its frame, padded with spaces
    PRIMARY KEY (shelf, game_id, ply)
) /* sqlite: WITHOUT ROWID */;

-- The games that the explorer has yet to read. It does so when it is first
-- asked, since replaying a large library here would hold up the next game.
CREATE TABLE unexplored (game_id BIGINT PRIMARY KEY) /* sqlite: WITHOUT ROWID */;
INSERT INTO unexplored SELECT id FROM games WHERE result <> -1 OR origin = 'imported';

-- The counts included bots' games.
DELETE FROM openings;
