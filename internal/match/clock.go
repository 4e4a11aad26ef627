package match

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// Running lists the seats whose clocks run. None does while it cannot act.
func (s *State) Running() []game.Seat {
	if s.Clock == nil || s.Phase != api.Playing || s.Full {
		return nil
	}
	return s.ToMove
}

// Remaining returns the milliseconds on a seat's clock at a given time.
func (s *State) Remaining(seat game.Seat, now Time) int64 {
	left := s.Players[seat].Remaining
	if slices.Contains(s.Running(), seat) {
		left -= max(0, now.Service-s.Changed.Service)
	}
	return max(0, left)
}

func (m *Match) windClocks() {
	if m.Clock == nil {
		return
	}
	for seat := range m.Players {
		m.Players[seat].Remaining = m.Clock.InitialMs
	}
}

// callFlag ends the game if a running clock has run out, and reports whether it did.
func (m *Match) callFlag() bool {
	for _, seat := range m.Running() {
		if m.Players[seat].Remaining == 0 {
			m.lose(seat, game.Time)
			return true
		}
	}
	return false
}
