package store

import (
	"context"
	"slices"
)

// Pulse is the outcome of a heartbeat.
type Pulse struct {
	// Downtime is the sum of all outages: wall time less service time.
	Downtime int64
	// Alive is false if the node has been given up for dead. Its guests'
	// presence is then lost, and it must start again under a new id.
	Alive bool
}

// Beat records that a node is alive at a wall time. If no node has said so for
// longer than tolerance, all the time since was an outage.
func (s *Store) Beat(ctx context.Context, node string, first bool, now, tolerance int64) (pulse Pulse, err error) {
	err = s.engine.write(ctx, func(ctx context.Context, tx querier) (err error) {
		pulse.Downtime, err = one(ctx, tx, column[int64], `
			UPDATE service SET
				downtime = downtime + CASE WHEN beat_at > 0 AND $1 - beat_at > $2 THEN $1 - beat_at ELSE 0 END,
				beat_at = CASE WHEN $1 > beat_at THEN $1 ELSE beat_at END
			RETURNING downtime`, now, tolerance)
		if err != nil {
			return err
		}
		statement := `UPDATE nodes SET beat_at = $2 WHERE id = $1 AND NOT dead`
		if first {
			statement = `INSERT INTO nodes (id, beat_at) VALUES ($1, $2)`
		}
		rows, err := exec(ctx, tx, statement, node, now-pulse.Downtime)
		pulse.Alive = rows > 0
		return err
	})
	return pulse, err
}

// BuryNodes gives up the nodes that have been silent since before a service
// time. It makes up to limit of their guests absent, and returns how many.
func (s *Store) BuryNodes(ctx context.Context, before int64, limit int) (int, error) {
	silent, err := collect(ctx, s.reader, column[string], `SELECT id FROM nodes WHERE beat_at < $1 OR dead LIMIT 1`, before)
	if len(silent) == 0 || err != nil {
		return 0, err
	}
	var guests []string
	err = s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		node := silent[0]
		lastBeat, err := collect(ctx, tx, column[int64], `
			UPDATE nodes SET dead = TRUE WHERE id = $1 AND (beat_at < $2 OR dead) RETURNING beat_at`, node, before)
		if len(lastBeat) == 0 || err != nil {
			return err
		}
		guests, err = collect(ctx, tx, column[string], `
			DELETE FROM presence WHERE node_id = $1
				AND guest_id IN (SELECT guest_id FROM presence WHERE node_id = $1 LIMIT $2) RETURNING guest_id`, node, limit)
		if err != nil {
			return err
		}
		slices.Sort(guests)
		for _, guest := range guests {
			if _, err := alert(ctx, tx, hearGuest+` WHERE id = $1 RETURNING match_id`, guest, lastBeat[0]); err != nil {
				return err
			}
		}
		_, err = tx.ExecContext(ctx, `DELETE FROM nodes WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM presence WHERE node_id = $1)`, node)
		return err
	})
	return len(guests), err
}
