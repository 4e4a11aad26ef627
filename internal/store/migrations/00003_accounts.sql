-- +goose Up
-- A sign-in that a browser has begun and not yet come back from.
CREATE TABLE sign_ins (
    id         TEXT PRIMARY KEY, -- the hash of the browser's cookie and OAuth's state
    data       TEXT NOT NULL,    -- JSON
    expires_at BIGINT NOT NULL
);
CREATE INDEX sign_ins_expiry ON sign_ins (expires_at);

-- A browser that is signed in to an AT Protocol account.
CREATE TABLE account_sessions (
    id           TEXT PRIMARY KEY, -- the hash of the browser's cookie
    did          TEXT NOT NULL,
    handle       TEXT NOT NULL,
    data         TEXT NOT NULL,    -- JSON, with the tokens
    expires_at   BIGINT NOT NULL,
    holder       TEXT NOT NULL DEFAULT '', -- who may use the tokens, and so refresh them
    leased_until BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX account_sessions_expiry ON account_sessions (expires_at);

-- +goose Down
DROP TABLE account_sessions;
DROP TABLE sign_ins;
