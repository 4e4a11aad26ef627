package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
)

// changesPerNotice keeps a notice well below PostgreSQL's 8,000 bytes.
const changesPerNotice = 32

// Change says that a match has reached a version. It only wakes a node, which
// then reads the database: one that is lost, late or repeated does no harm.
type Change struct {
	Match   string `json:"m"`
	Version int64  `json:"v"`
	// Lobby is set if the lobby may look different.
	Lobby bool `json:"l,omitzero"`
	// Guests are those whose histories may.
	Guests []string `json:"g,omitempty"`
	// Class is the code of a class that has changed, with the match or without one.
	Class string `json:"c,omitempty"`
}

type notice struct {
	From    string   `json:"from"`
	Changes []Change `json:"changes"`
}

// Announce tells other nodes of committed changes, if the database can. It is
// apart from the commits, since PostgreSQL serialises transactions that notify.
func (s *Store) Announce(ctx context.Context, from string, changes []Change) error {
	for batch := range slices.Chunk(changes, changesPerNotice) {
		payload, err := json.Marshal(notice{from, batch})
		if err != nil {
			return err
		}
		if err := s.engine.announce(ctx, string(payload)); err != nil {
			return err
		}
	}
	return nil
}

// Listen passes on what anyone but self announces, until ctx ends or the connection fails.
func (s *Store) Listen(ctx context.Context, self string, hear func(Change)) error {
	return s.engine.listen(ctx, func(payload string) {
		var n notice
		if json.Unmarshal([]byte(payload), &n) != nil || n.From == self {
			return
		}
		for _, change := range n.Changes {
			hear(change)
		}
	})
}

const changedRows = `FROM matches LEFT JOIN members ON match_id = id AND listed_at >= $1 WHERE changed_at >= $1`

// ChangesSince returns one change for each match that has had any since a wall time.
func (s *Store) ChangesSince(ctx context.Context, since int64) ([]Change, error) {
	type row struct {
		match   string
		version int64
		guest   sql.Null[string]
	}
	rows, err := collect(ctx, s.reader, func(r *row) []any { return []any{&r.match, &r.version, &r.guest} },
		`SELECT id, version, guest_id `+changedRows, since)
	var changes []Change
	places := make(map[string]int)
	for _, r := range rows {
		if _, seen := places[r.match]; !seen {
			places[r.match] = len(changes)
			changes = append(changes, Change{Match: r.match, Version: r.version})
		}
		if change := &changes[places[r.match]]; r.guest.Valid {
			change.Lobby, change.Guests = true, append(change.Guests, r.guest.V)
		}
	}
	return changes, err
}
