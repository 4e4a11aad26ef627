package node

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/match"
	"github.com/tabletope/tabletope/internal/store"
)

const maxFilter = 1024

// Table returns a match as it is now, for a guest who is present or a visitor with no id.
func (n *Node) Table(ctx context.Context, id, guest string) (*Table, error) {
	return n.hold(id, func(s *slot) error {
		if err := n.load(ctx, s); err != nil {
			return err
		}
		// Only a guest's latest match hears of its return; an older one finds out here.
		if seat := s.match.SeatOf(guest); seat != game.NoSeat && s.match.Players[seat].Away {
			_, err := n.advance(ctx, s)
			return err
		}
		return nil
	})
}

// Record returns one round of a match, or for round 0 the latest.
func (n *Node) Record(ctx context.Context, id, guest string, round int) (record game.Record, err error) {
	_, err = n.hold(id, func(s *slot) error {
		if err := n.load(ctx, s); err != nil {
			return err
		}
		m := s.match
		if err := m.CheckViewer(guest); err != nil {
			return err
		}
		switch {
		case round > m.Round:
			return game.Refuse("no_round", "the match has no round %d; it has %d", round, m.Round)
		case round > 0 && round < m.Round:
			stored, err := n.store.EndOfRound(ctx, id, round)
			if err != nil {
				return err
			}
			if m, _, err = n.replay(ctx, stored, nil); err != nil {
				return err
			}
		}
		return n.inGame(id, func() (err error) {
			record, err = m.Record()
			return err
		})
	})
	return record, err
}

// Summary returns the entry of a table that anyone with its id may see. It
// replays nothing and changes nothing.
func (n *Node) Summary(ctx context.Context, id string) (summary api.Summary, host string, err error) {
	if !isID(id) {
		return summary, "", errNoMatch(id)
	}
	stored, err := n.store.Latest(ctx, id)
	if errors.Is(err, store.ErrNotFound) || stored.State.Season != nil {
		err = errNoMatch(id)
	}
	state := &stored.State
	if err := cmp.Or(err, state.CheckViewer("")); err != nil {
		return summary, "", err
	}
	return state.Summary(""), state.Players[state.SeatOf(state.Host)].Name, nil
}

// CompleteQuery checks a query and fills in its defaults, for [Node.Lobby] or [Node.History].
func CompleteQuery(q api.Query, pageSize int) (api.Query, error) {
	q = api.Query{
		Page:     cmp.Or(q.Page, 1),
		PageSize: min(cmp.Or(q.PageSize, pageSize), api.MaxPageSize),
		Game:     q.Game,
		Surface:  cmp.Or(q.Surface, q.Topology),
	}
	switch filters := q.Game + " " + q.Surface; {
	case q.Page < 1 || q.Page > math.MaxInt32 || q.PageSize < 1:
		return q, game.Refuse("bad_query", "page and pageSize are whole numbers from 1")
	case len(filters) > maxFilter || !isPlainText(filters):
		return q, game.Refuse("bad_query", "the filters are at most %d bytes of text, without control characters", maxFilter)
	}
	return q, nil
}

// Lobby returns a page of the unfinished public matches.
func (n *Node) Lobby(ctx context.Context, q api.Query) (api.Page, error) {
	states, total, err := n.store.Lobby(ctx, q)
	return newPage(q, "", states, total), err
}

// History returns a page of a guest's own games. A visitor with no id has none.
func (n *Node) History(ctx context.Context, guest string, q api.Query) (api.Page, error) {
	states, total, err := n.store.History(ctx, guest, q)
	return newPage(q, guest, states, total), err
}

func newPage(q api.Query, guest string, states []match.State, total int) api.Page {
	page := api.Page{
		Matches: make([]api.Summary, len(states)),
		Page:    q.Page, PageSize: q.PageSize, Total: total,
		Pages: max(1, (total+q.PageSize-1)/q.PageSize),
	}
	for i := range states {
		page.Matches[i] = states[i].Summary(guest)
	}
	return page
}
