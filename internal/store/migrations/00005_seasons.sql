-- A season is a row of matches, with events like any other. It has no members,
-- so it is nobody's one unfinished match.

-- +goose Up
ALTER TABLE matches ADD COLUMN rings_at BIGINT; -- a season's due_at, on the wall clock, which no outage stops
CREATE INDEX matches_ringing ON matches (rings_at) WHERE rings_at IS NOT NULL;

CREATE TABLE season_seats (
    match_id  TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    guest_id  TEXT NOT NULL,
    name      TEXT NOT NULL,
    seated_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX season_seats_guest ON season_seats (guest_id, seated_at DESC, match_id);

-- An unfinished fast season holds one numbered place of its host's and one of
-- the server's, so the key enforces both limits.
CREATE TABLE season_places (
    owner    TEXT NOT NULL, -- a guest's id, or empty for the server
    place    INTEGER NOT NULL,
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (owner, place)
);
CREATE INDEX season_places_match ON season_places (match_id);

-- A run lasts as long as its latest season is kept.
CREATE TABLE season_runs (
    id       TEXT PRIMARY KEY,
    match_id TEXT NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
);

-- What a guest had when its last season of a run was settled, in the game's own text.
CREATE TABLE season_purses (
    run_id   TEXT NOT NULL REFERENCES season_runs ON DELETE CASCADE,
    guest_id TEXT NOT NULL REFERENCES guests ON DELETE CASCADE,
    purse    TEXT NOT NULL,
    PRIMARY KEY (run_id, guest_id)
);
CREATE INDEX season_purses_guest ON season_purses (guest_id);

-- +goose Down
DROP TABLE season_purses;
DROP TABLE season_runs;
DROP TABLE season_places;
DROP TABLE season_seats;
DROP INDEX matches_ringing;
ALTER TABLE matches DROP COLUMN rings_at;
