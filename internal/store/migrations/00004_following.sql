-- +goose Up
-- The one node that follows the network, and how far it has come.
CREATE TABLE following (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    holder       TEXT NOT NULL,
    leased_until BIGINT NOT NULL,
    cursor_us    BIGINT NOT NULL, -- Jetstream's time of the latest event applied, in microseconds
    gap_at       BIGINT NOT NULL, -- events before this may have been missed
    rebuilt_at   BIGINT NOT NULL, -- when the last whole list of the relay's was begun
    connected    BOOLEAN NOT NULL
);
INSERT INTO following VALUES (1, '', 0, 0, 0, 0, FALSE);

CREATE TABLE repositories (
    did        TEXT PRIMARY KEY REFERENCES scorers ON DELETE CASCADE,
    host       TEXT NOT NULL,             -- its PDS's, or the DID while that is unknown
    listed_rev BIGINT NOT NULL DEFAULT 0, -- a listing covers every change up to this
    due_at     BIGINT,                    -- when to read it, if it needs reading
    asked      BIGINT NOT NULL DEFAULT 0, -- counts the requests to read it
    failures   INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX repositories_due ON repositories (due_at) WHERE due_at IS NOT NULL;

-- The last change to each record since its repository was listed. One with no score is a tombstone.
CREATE TABLE revisions (
    did        TEXT NOT NULL REFERENCES repositories ON DELETE CASCADE,
    record_key TEXT NOT NULL,
    rev        BIGINT NOT NULL,
    PRIMARY KEY (did, record_key)
);

-- +goose Down
DROP TABLE revisions;
DROP TABLE repositories;
DROP TABLE following;
