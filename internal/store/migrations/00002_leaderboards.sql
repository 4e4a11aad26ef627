-- +goose Up
-- Whoever has a score. A guest's row here outlives its session.
CREATE TABLE scorers (
    id       TEXT PRIMARY KEY, -- a guest's id or a DID
    id_bytes BYTEA NOT NULL,   -- settles ties in the same order under any collation
    name     TEXT NOT NULL,    -- a guest's name, a handle, or empty
    hidden   BOOLEAN NOT NULL DEFAULT FALSE
);

CREATE TABLE scores (
    player     TEXT NOT NULL REFERENCES scorers ON DELETE CASCADE,
    record_key TEXT NOT NULL,
    id         TEXT NOT NULL UNIQUE,
    source     TEXT NOT NULL CHECK (source IN ('guests', 'network')),
    board      TEXT NOT NULL,
    value      BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    closes_at  BIGINT,        -- when a guests' board takes its last run, if ever
    detail     TEXT NOT NULL,
    replay     TEXT NOT NULL, -- empty unless verified
    PRIMARY KEY (player, record_key)
);
CREATE INDEX scores_ranking ON scores (source, board, created_at, player, value, id);
CREATE INDEX scores_closed ON scores (closes_at) WHERE closes_at IS NOT NULL;

-- The runs that guests have lately sent, for a limit that holds across nodes.
CREATE TABLE submissions (
    guest_id TEXT NOT NULL REFERENCES guests ON DELETE CASCADE,
    sent_at  BIGINT NOT NULL
);
CREATE INDEX submissions_guest ON submissions (guest_id, sent_at);

-- +goose Down
DROP TABLE submissions;
DROP TABLE scores;
DROP TABLE scorers;
