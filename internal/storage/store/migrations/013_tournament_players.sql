-- It is raised when the players change, and a result that was played for an earlier one is refused.
ALTER TABLE tournaments ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

/* postgres:
-- The logs of outside programs, on their way from a worker to the match.
CREATE TABLE tournament_logs (
    id            BIGSERIAL PRIMARY KEY,
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    player        TEXT NOT NULL,
    continues     BOOLEAN NOT NULL,
    lines         TEXT NOT NULL
);
*/
