package node

import (
	"encoding/json"
	"sync"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/match"
)

// gallery makes a season's views as they are asked for. Encoding all of them
// beforehand, as for a table, would cost each move the square of its players.
type gallery struct {
	roster *match.Roster
	// guard keeps a failure of the game from going further.
	guard func(run func() error) error

	mu   sync.Mutex
	game game.State // a copy of the gallery's own
	kept map[game.Seat]json.RawMessage
}

// newGallery makes one guest's view at once, so that a state that cannot be shown is never stored.
func (n *Node) newGallery(m *match.Match, guest string) (*gallery, error) {
	id := m.ID
	g := &gallery{roster: m.Roster, game: m.Copy(), guard: func(run func() error) error { return n.inGame(id, run) }}
	seat := g.roster.SeatOf(guest)
	view, err := json.Marshal(g.game.View(seat))
	g.kept = map[game.Seat]json.RawMessage{seat: view}
	return g, err
}

func (g *gallery) view(seat game.Seat) (view json.RawMessage, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if view, ok := g.kept[seat]; ok {
		return view, nil
	}
	err = g.guard(func() (err error) {
		view, err = json.Marshal(g.game.View(seat))
		return err
	})
	if err == nil && seat == game.NoSeat {
		g.kept[seat] = view // which any number may ask for
	}
	return view, err
}
