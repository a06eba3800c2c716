-- Imported games are the bulk of a library, so their players' results are counted beforehand. The
-- others are counted when asked for, since every game against one player would wait for that row.
CREATE TABLE imported_results (
    name   TEXT NOT NULL,
    game   TEXT NOT NULL,
    played BIGINT NOT NULL,
    wins   BIGINT NOT NULL,
    draws  BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (name, game)
) /* sqlite: WITHOUT ROWID */;
INSERT INTO imported_results
SELECT name, game, count(*), count(*) FILTER (WHERE seats.result = 'win'),
    count(*) FILTER (WHERE seats.result = 'draw'), count(*) FILTER (WHERE seats.result = 'loss')
FROM seats CROSS JOIN games /* sqlite: INDEXED BY games_by_id */ WHERE games.id = game_id AND origin = 'imported' GROUP BY name, game;

ALTER TABLE seats ADD COLUMN imported INTEGER NOT NULL DEFAULT 1;
UPDATE seats SET imported = 0 WHERE game_id IN (SELECT id FROM games WHERE origin <> 'imported');
CREATE INDEX seats_not_imported ON seats (name, result, imported) WHERE imported = 0;

-- The events that records name, as players and seats hold the players. Both are filled by indexEvents.
CREATE TABLE event_names (
    name  TEXT PRIMARY KEY,
    words TEXT NOT NULL
) /* sqlite: WITHOUT ROWID */;

CREATE TABLE game_events (
    name    TEXT NOT NULL,
    game_id BIGINT NOT NULL,
    PRIMARY KEY (name, game_id)
) /* sqlite: WITHOUT ROWID */;
