package match

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// Task is a turn that the computer is to play.
type Task struct {
	Round    int
	Revision int64
	Seat     game.Seat
}

// Task returns the turn that awaits the computer, if there is one.
func (s *State) Task() (task Task, ok bool) {
	if s.Phase != api.Playing || s.Full {
		return Task{}, false
	}
	for _, seat := range s.ToMove {
		if s.Players[seat].Computer {
			return Task{Round: s.Round, Revision: s.Revision, Seat: seat}, true
		}
	}
	return Task{}, false
}

// Complete returns the match after the computer's action, which is checked like
// a person's. It refuses one computed for another round, revision or controller.
func (m *Match) Complete(w World, task Task, action string) (*Match, error) {
	next := m.successor(w.Now)
	if current, ok := m.Task(); !ok || current != task || next.advance(w, "") {
		return nil, game.Refuse("stale_revision", "the match has moved on from revision %d", task.Revision)
	}
	if err := next.act(w.Rules, task.Seat, action); err != nil {
		return nil, err
	}
	return next, nil
}
