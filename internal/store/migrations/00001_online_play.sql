-- One schema for SQLite and PostgreSQL. Times are milliseconds, on the wall
-- clock unless marked as service time, which stands still during an outage.

-- +goose Up
CREATE TABLE service (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    beat_at  BIGINT NOT NULL, -- the last heartbeat of any node
    downtime BIGINT NOT NULL  -- wall time less service time
);
INSERT INTO service VALUES (1, 0, 0);

CREATE TABLE nodes (
    id      TEXT PRIMARY KEY,
    beat_at BIGINT NOT NULL, -- service time
    dead    BOOLEAN NOT NULL DEFAULT FALSE
);

CREATE TABLE guests (
    id            TEXT PRIMARY KEY,
    token_hash    TEXT NOT NULL UNIQUE,
    name          TEXT NOT NULL,
    expires_at    BIGINT NOT NULL,
    present_until BIGINT, -- service time; presence without a socket
    heard_at      BIGINT NOT NULL DEFAULT 0, -- service time; kept up only while there is no socket
    match_id      TEXT    -- where the guest last sat down, which hears of its comings and goings
);
CREATE INDEX guests_expiry ON guests (expires_at);
CREATE INDEX guests_presence ON guests (present_until) WHERE present_until IS NOT NULL;

CREATE TABLE presence (
    guest_id TEXT NOT NULL,
    node_id  TEXT NOT NULL REFERENCES nodes,
    PRIMARY KEY (guest_id, node_id)
);
CREATE INDEX presence_node ON presence (node_id);

CREATE TABLE matches (
    id           TEXT PRIMARY KEY,
    version      BIGINT NOT NULL,
    game         TEXT NOT NULL,
    surface      TEXT NOT NULL,
    lobby_rank   INTEGER,         -- NULL outside the lobby
    created_at   BIGINT NOT NULL,
    ended_at     BIGINT,
    changed_at   BIGINT NOT NULL,
    listed_at    BIGINT NOT NULL, -- the last change that a list shows
    due_at       BIGINT,          -- service time
    for_computer BOOLEAN NOT NULL,
    leased_until BIGINT NOT NULL  -- service time
);
CREATE INDEX matches_lobby ON matches (lobby_rank, created_at DESC, id, game, surface) WHERE lobby_rank IS NOT NULL;
CREATE INDEX matches_due ON matches (for_computer, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_ended ON matches (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX matches_changed ON matches (changed_at);

CREATE TABLE members (
    match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    round      INTEGER NOT NULL,
    guest_id   TEXT NOT NULL,
    status     TEXT NOT NULL CHECK (status IN ('unfinished', 'played', 'unplayed')),
    created_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, round, guest_id)
);
CREATE UNIQUE INDEX members_one_unfinished ON members (guest_id) WHERE status = 'unfinished';
CREATE INDEX members_history ON members (guest_id, created_at DESC);

-- An event is never changed. One that a guest caused is also that command's receipt.
CREATE TABLE events (
    match_id    TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    version     BIGINT NOT NULL,
    round       INTEGER NOT NULL,
    type        TEXT NOT NULL,
    kept        INTEGER NOT NULL, -- how many of the round's actions stay
    added       TEXT NOT NULL,    -- a JSON list of those that follow them
    state       TEXT NOT NULL,    -- the match afterwards, as JSON
    guest_id    TEXT,
    command_id  TEXT,
    fingerprint TEXT,
    PRIMARY KEY (match_id, version)
);
CREATE UNIQUE INDEX events_receipt ON events (guest_id, command_id) WHERE guest_id IS NOT NULL;

-- +goose Down
DROP TABLE events;
DROP TABLE members;
DROP TABLE matches;
DROP TABLE presence;
DROP TABLE guests;
DROP TABLE nodes;
DROP TABLE service;
