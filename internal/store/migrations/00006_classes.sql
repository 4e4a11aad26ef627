-- +goose Up
CREATE TABLE classes (
    code       TEXT PRIMARY KEY,
    version    BIGINT NOT NULL, -- counts commands, and games that have ended
    state      TEXT NOT NULL,   -- pupils and rounds, as JSON
    expires_at BIGINT NOT NULL
);
CREATE INDEX classes_expiry ON classes (expires_at);

-- A result lasts as long as its class, even if its match is deleted sooner.
CREATE TABLE class_games (
    code     TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    match_id TEXT NOT NULL,
    winner   INTEGER, -- a seat, -1 for a draw, or NULL while it is played
    PRIMARY KEY (code, match_id)
);

-- The receipts. Everyone in a class has one, so they also say who is in which.
CREATE TABLE class_commands (
    guest_id    TEXT NOT NULL,
    command_id  TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    code        TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    PRIMARY KEY (guest_id, command_id)
);
CREATE INDEX class_commands_class ON class_commands (code, guest_id);

-- +goose Down
DROP TABLE class_commands;
DROP TABLE class_games;
DROP TABLE classes;
