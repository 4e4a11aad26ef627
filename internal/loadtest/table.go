package loadtest

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/tabletope/tabletope/internal/api"
)

// table is a match between two players who follow a script.
type table struct {
	id      string
	players []*player // by seat, once play has started
	script  []string
	played  int
}

// openTables starts n games, counting a step for each. Their sockets close with the run.
func (r *run) openTables(ctx context.Context, n int) ([]*table, error) {
	scripts := drawnGames(r.Seed)
	tables := make([]*table, n)
	for i := range tables {
		tables[i] = &table{script: scripts[i%len(scripts)]}
	}
	r.undo = append(r.undo, func() error {
		for _, t := range tables {
			for _, p := range t.players {
				p.socket.Close()
			}
		}
		return nil
	})
	return tables, each(ctx, n, setUpWorkers, func(ctx context.Context, i int) error {
		defer r.done.Add(1)
		for range 2 {
			p, err := r.newPlayer(ctx)
			if err != nil {
				return err
			}
			tables[i].players = append(tables[i].players, p)
		}
		return tables[i].start(ctx)
	})
}

func (t *table) start(ctx context.Context) error {
	created, err := t.players[0].guest.Create(ctx, Gomoku())
	if err != nil {
		return err
	}
	t.id = created.ID
	if _, err := t.players[1].guest.Command(ctx, t.id, api.Command{Type: api.Join}); err != nil {
		return err
	}
	for _, p := range t.players {
		if err := p.socket.Watch(ctx, t.id); err != nil {
			return err
		}
		if _, err := p.await(ctx, func(k knowledge) bool { return k.Phase == api.Playing }); err != nil {
			return err
		}
	}
	if created.Seat != 0 {
		slices.Reverse(t.players)
	}
	return nil
}

// move plays the script's next action, waits until it has been both acknowledged
// and shown to the opponent, and returns when the opponent saw it.
func (t *table) move(ctx context.Context) (seenAt time.Time, err error) {
	mover, opponent := t.players[t.played%2], t.players[1-t.played%2]
	command := api.Command{
		ID: strconv.Itoa(t.played), Type: api.Act,
		Revision: mover.knowledge().Revision, Turn: t.played, Action: t.script[t.played],
	}
	t.played++
	if err := mover.socket.Command(ctx, t.id, command); err != nil {
		return seenAt, err
	}
	if _, err := mover.await(ctx, func(k knowledge) bool { return k.answered == command.ID }); err != nil {
		return seenAt, fmt.Errorf("move %d of match %s: %w", t.played, t.id, err)
	}
	seen, err := opponent.await(ctx, func(k knowledge) bool { return k.Turn >= t.played })
	return seen.turnAt, err
}

// advance plays at all the tables at once, each as fast as it can, until each
// has had so many moves. It counts a step for each, and returns the time taken.
func (r *run) advance(ctx context.Context, tables []*table, moves int) (time.Duration, error) {
	start := time.Now()
	err := each(ctx, len(tables), len(tables), func(ctx context.Context, i int) error {
		for tables[i].played < moves {
			if _, err := tables[i].move(ctx); err != nil {
				return err
			}
			r.done.Add(1)
		}
		return nil
	})
	return time.Since(start), err
}

// audit checks that each table's record holds exactly the moves that were
// acknowledged, and returns their number.
func audit(ctx context.Context, tables []*table) (moves int, err error) {
	for _, t := range tables {
		moves += t.played
	}
	return moves, each(ctx, len(tables), setUpWorkers, func(ctx context.Context, i int) error {
		t := tables[i]
		record, err := t.players[0].guest.Record(ctx, t.id, 0)
		if err == nil && !slices.Equal(record.Actions, t.script[:t.played]) {
			return fmt.Errorf("match %s acknowledged %q but recorded %q", t.id, t.script[:t.played], record.Actions)
		}
		return err
	})
}
