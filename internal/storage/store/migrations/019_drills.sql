-- How well a person knows their move in a position of a study.
CREATE TABLE drill_cards (
    owner    TEXT NOT NULL, -- a visitor, or empty for the machine's own user
    study    TEXT NOT NULL REFERENCES studies (id) ON DELETE CASCADE,
    position BIGINT NOT NULL, -- a hash of its canonical form
    seat     INTEGER NOT NULL,
    run      INTEGER NOT NULL, -- right answers since the last wrong one
    due_at   BIGINT NOT NULL, -- Unix microseconds
    PRIMARY KEY (owner, study, position)
) /* sqlite: WITHOUT ROWID */;
CREATE INDEX drill_cards_by_study ON drill_cards (study);
