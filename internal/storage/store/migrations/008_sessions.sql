-- A series of the console is a room too, so that it can go on in any interface.
-- Plans are rewritten as sessions, and the old series moved, by moveToSessions.

-- The present game, while it is not in the library.
ALTER TABLE rooms ADD COLUMN record TEXT;
-- 1 for a series that the host plays at one screen.
ALTER TABLE rooms ADD COLUMN series INTEGER NOT NULL DEFAULT 0;
-- Unix microseconds from now on, as for games.
UPDATE rooms SET saved_at = saved_at * 1000000;
-- When the visitor last sent a request or closed a socket. Unix microseconds.
ALTER TABLE room_visitors ADD COLUMN seen_at BIGINT NOT NULL DEFAULT 0;

-- The games of those series, by any of which one can be resumed.
CREATE TABLE room_games (
    game_id BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE
);
CREATE INDEX room_games_by_room ON room_games (room_id);

-- Within a JSON string, these quotes would be escaped.
UPDATE tournaments SET terms = replace(terms, '"swap2":true', '"opening_rule":"swap2"');
/* postgres:
DO $$ BEGIN
    IF to_regclass('river_job') IS NOT NULL THEN
        UPDATE river_job SET args = args - 'swap2' || '{"opening_rule":"swap2"}' WHERE args @> '{"swap2":true}';
    END IF;
END $$;
*/
