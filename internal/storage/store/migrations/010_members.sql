-- A member's id also stands wherever a visitor's does. No row is ever deleted, so that
-- other people's ratings and events stay whole: a deleted account only loses its name.
CREATE TABLE members (
    id        TEXT PRIMARY KEY,
    name      TEXT NOT NULL,
    name_key  TEXT UNIQUE, -- the name without case and accents; NULL once deleted
    password  TEXT NOT NULL, -- its Argon2id hash; empty for a bot
    owner     TEXT NOT NULL, -- the member whose bot this is, or empty
    suspended INTEGER NOT NULL, -- 1 for the member's own suspension or deletion, plus 2 for their owner's
    joined_at BIGINT NOT NULL -- Unix microseconds
);
CREATE INDEX members_by_owner ON members (owner);

CREATE TABLE member_tokens (
    hash       TEXT PRIMARY KEY, -- SHA-256
    member     TEXT NOT NULL REFERENCES members (id),
    purpose    TEXT NOT NULL, -- sign-in or reset
    expires_at BIGINT NOT NULL -- Unix microseconds
) /* sqlite: WITHOUT ROWID */;
CREATE INDEX member_tokens_by_member ON member_tokens (member);

-- Where each member has sat.
CREATE TABLE member_games (
    member  TEXT NOT NULL,
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    result  TEXT NOT NULL, -- as in seats
    public  INTEGER NOT NULL,
    PRIMARY KEY (member, game_id)
) /* sqlite: WITHOUT ROWID */;
CREATE INDEX member_games_by_game ON member_games (game_id);

-- At most one row: the Argon2id hash of the code that signing up takes.
CREATE TABLE sign_up_code (hash TEXT NOT NULL);

-- Recent attempts at something that is limited, such as guessing one name's password from one address.
CREATE TABLE attempts (
    subject TEXT NOT NULL,
    source  TEXT NOT NULL,
    made    INTEGER NOT NULL,
    ends_at BIGINT NOT NULL, -- Unix microseconds
    PRIMARY KEY (subject, source)
) /* sqlite: WITHOUT ROWID */;
CREATE INDEX attempts_by_end ON attempts (ends_at);
