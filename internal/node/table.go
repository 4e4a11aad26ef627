package node

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/match"
	"github.com/tabletope/tabletope/internal/store"
)

// Table is a match at one version, with every viewer's view already encoded,
// or in a season with a gallery. It never changes, so any number of goroutines may show it.
type Table struct {
	Version int64
	State   match.State
	policy  game.Policy
	views   []json.RawMessage // a spectator's, then each seat's
	gallery *gallery
}

// Snapshot returns what a guest, or a visitor with no id, may see of the table.
func (t *Table) Snapshot(guest string, now match.Time) (api.Snapshot, error) {
	if g := t.gallery; g != nil {
		view, err := g.view(g.roster.SeatOf(guest))
		return t.State.SeasonSnapshot(g.roster, guest, view, now), err
	}
	if err := t.State.CheckViewer(guest); err != nil {
		return api.Snapshot{}, err
	}
	return t.State.Snapshot(t.policy, guest, t.views[t.State.SeatOf(guest)-game.NoSeat], now), nil
}

// newTable runs before a commit, so that a state whose view fails is never stored.
// The guest, if there is one, is the first who will ask for a snapshot.
func (n *Node) newTable(m *match.Match, version int64, guest string) (_ *Table, err error) {
	t := &Table{Version: version, State: m.State, policy: m.Definition().Policy}
	if m.Season != nil {
		t.gallery, err = n.newGallery(m, guest)
		return t, err
	}
	for seat := game.NoSeat; int(seat) < len(m.Players); seat++ {
		view, err := json.Marshal(m.View(seat))
		if err != nil {
			return nil, err
		}
		// In an open game some views are alike, and they are most of what a cached match costs.
		if i := slices.IndexFunc(t.views, func(other json.RawMessage) bool { return bytes.Equal(other, view) }); i >= 0 {
			view = t.views[i]
		}
		t.views = append(t.views, view)
	}
	return t, nil
}

// inGame runs code that calls a game's rules. A panic, or any error but a
// refusal, is the game's fault: it is logged and goes no further.
func (n *Node) inGame(id string, run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		if err != nil && !isRefusal(err) {
			n.metrics.gameFailures.Inc()
			n.log.Error("a game failed", "match", id, "error", err)
			err = game.Refuse("game_failed", "the game's rules failed, and the match is as it was")
		}
	}()
	return run()
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*game.Refusal](err)
	return refused
}

func errNoMatch(id string) error { return game.Refuse("no_match", "there is no match %.40q", id) }

// hold runs use with a match's slot to itself, and returns the table that it leaves there.
func (n *Node) hold(id string, use func(*slot) error) (*Table, error) {
	if !isID(id) {
		return nil, errNoMatch(id)
	}
	s := n.cache.acquire(id)
	defer n.cache.release(s)
	if err := use(s); err != nil {
		return nil, err
	}
	return s.table, nil
}

// load brings a slot up to date.
func (n *Node) load(ctx context.Context, s *slot) error {
	stored, err := n.store.Latest(ctx, s.id)
	switch {
	case errors.Is(err, store.ErrNotFound):
		s.match, s.table = nil, nil
		return errNoMatch(s.id)
	case err != nil:
		return err
	case s.match != nil && s.table.Version == stored.Version:
		return nil
	}
	m, table, err := n.replay(ctx, stored, s)
	if err == nil {
		s.match, s.table, s.attended = m, table, false
	}
	return err
}

// replay rebuilds a stored match, from where a slot stands if that is on the way.
func (n *Node) replay(ctx context.Context, stored store.Stored, from *slot) (m *match.Match, table *Table, err error) {
	var since int64
	var roster *match.Roster
	if from != nil && from.match != nil && from.match.Round == stored.State.Round && from.table.Version < stored.Version {
		since, roster = from.table.Version, from.match.Roster
	}
	edits, err := n.store.Edits(ctx, since, stored)
	if err != nil {
		return nil, nil, err
	}
	if season := stored.State.Season; season != nil {
		newcomers, err := n.store.Seated(ctx, stored.State.ID, roster.Len(), season.Seats)
		if err != nil {
			return nil, nil, err
		}
		roster = roster.With(newcomers...)
	}
	err = n.inGame(stored.State.ID, func() error {
		definition, err := n.config.Games.Find(stored.State.Game)
		switch {
		case err != nil:
			return err
		case since > 0:
			m, err = from.match.CatchUp(stored.State, edits)
		default:
			n.metrics.replays.Inc()
			m, err = match.Restore(definition, stored.State, edits)
		}
		if err == nil {
			m.Roster = roster
			table, err = n.newTable(m, stored.Version, "")
		}
		return err
	})
	return m, table, err
}
