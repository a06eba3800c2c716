-- What an engine has found in a position, so that it is not searched for again.
CREATE TABLE analyses (
    owner    TEXT NOT NULL, -- empty for the machine's own user
    position BIGINT NOT NULL, -- a hash of the rules, the engine's edition and the canonical form
    content  TEXT NOT NULL,
    saved_at BIGINT NOT NULL, -- Unix microseconds
    PRIMARY KEY (owner, position)
);
CREATE INDEX analyses_by_age ON analyses (owner, saved_at);
CREATE INDEX visitors_analyses_by_age ON analyses (saved_at) WHERE owner <> '';
