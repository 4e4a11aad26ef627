package match

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// Running lists the seats whose clocks run. None does while it cannot act.
func (s *State) Running() []game.Seat {
	if s.Clock == nil && s.LimitMs == 0 || s.Phase != api.Playing || s.Full {
		return nil
	}
	return s.ToMove
}

// Remaining returns the milliseconds on a seat's clock at a given time.
func (s *State) Remaining(seat game.Seat, now Time) int64 {
	left := s.Players[seat].Remaining
	if slices.Contains(s.Running(), seat) {
		left -= max(0, min(now.Service, s.pausesAt())-s.Changed.Service)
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

// overdue returns a seat whose running clock has run out, or NoSeat.
func (s *State) overdue() game.Seat {
	for _, seat := range s.Running() {
		if s.Players[seat].Remaining == 0 {
			return seat
		}
	}
	return game.NoSeat
}

// callFlag ends the game if a time control has run out, and reports whether it did.
func (m *Match) callFlag() bool {
	seat := m.overdue()
	if m.Clock == nil || seat == game.NoSeat {
		return false
	}
	if m.play.CannotWin(opponent(seat)) {
		m.end(api.Finished, &game.Result{Reason: game.Time, Winner: game.NoSeat})
	} else {
		m.lose(seat, game.Time)
	}
	return true
}
