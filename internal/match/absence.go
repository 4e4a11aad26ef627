package match

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// Deadline is what will happen if nobody comes, and when, in service time.
type Deadline struct {
	Type string `json:"type"`
	At   int64  `json:"at"`
}

// Advance returns the match after the comings and goings in w and whatever has
// fallen due, or m itself if there is nothing to do.
func (m *Match) Advance(w World) (*Match, error) {
	if m.Season != nil {
		return m.advanceSeason(w)
	}
	next := m.successor(w.Now)
	played, err := next.callTime(w.Rules)
	if err != nil {
		return nil, err
	}
	if advanced := next.advance(w, ""); !advanced && !played {
		return m, nil
	}
	return next, nil
}

// Due returns the service time at which [Match.Advance] has something to do
// even if nobody comes or goes.
func (s *State) Due() (at int64, ok bool) {
	at = s.pausesAt()
	if s.Deadline != nil {
		at = min(at, s.Deadline.At)
	}
	for _, seat := range s.Running() {
		at = min(at, s.Changed.Service+s.Players[seat].Remaining)
	}
	return at, at != never
}

// advance reports whether it changed anything. Returns come before deadlines,
// so that a player who is back in time is never replaced by a late timer.
func (m *Match) advance(w World, sender string) bool {
	flagged := m.callFlag()
	attended := m.takeAttendance(w, sender) || m.pausesAt() <= m.Changed.Service
	if attended {
		m.regroup(w.Rules)
	}
	expired := m.Deadline != nil && m.Deadline.At <= m.Changed.Service
	if expired {
		m.expire(w.Rules)
	}
	return flagged || attended || expired
}

func (m *Match) takeAttendance(w World, sender string) (changed bool) {
	if m.Phase == api.Closed {
		return false
	}
	for seat := range m.Players {
		p := &m.Players[seat]
		here, known := w.Present[p.ID]
		if p.ID == sender {
			here, known = true, true
		}
		if p.ID == "" || !known || here != p.Away {
			continue
		}
		p.Away, p.Computer, p.PauseAt, changed = !here, false, 0, true
		if p.Away && m.Patience != nil {
			// However late an absence is noticed, it gets its whole pause.
			p.PauseAt = max(w.Heard[p.ID]+m.Patience.PauseMs, m.Changed.Service)
		}
	}
	return changed
}

// regroup sets the phase and the deadline after a change in who is here.
func (m *Match) regroup(rules Rules) {
	if slices.ContainsFunc(m.Players, func(p Player) bool { return p.Away }) {
		m.Offer = nil
	}
	now := m.Changed.Service
	switch {
	case m.Over():
	case m.Phase == api.Waiting && (!m.Deserted() || m.Patient):
		m.Deadline = &Deadline{api.DeadlineClose, m.WaitUntil}
	case m.Phase == api.Waiting:
		m.Deadline = &Deadline{api.DeadlineClose, min(m.WaitUntil, now+rules.WaitAway.Milliseconds())}
	case m.Patience != nil:
		m.bear()
	case m.Deserted():
		m.Phase, m.Deadline = api.Paused, &Deadline{api.DeadlineAbandon, now + rules.Abandon.Milliseconds()}
	case m.awaited() == game.NoSeat:
		m.Phase, m.Deadline = api.Playing, nil
	default:
		left := rules.Takeover.Milliseconds() - m.Players[m.awaited()].Awaited
		m.Phase, m.Deadline = api.Paused, &Deadline{api.DeadlineTakeover, now + max(0, left)}
	}
}

// awaited returns the seat that nobody is playing, or NoSeat.
func (s *State) awaited() game.Seat {
	return game.Seat(slices.IndexFunc(s.Players, func(p Player) bool { return p.Away && !p.Computer }))
}

func (m *Match) expire(rules Rules) {
	switch m.Deadline.Type {
	case api.DeadlineClose:
		m.end(api.Closed, nil)
	case api.DeadlineAbandon:
		m.end(api.Closed, &game.Result{Reason: game.Abandonment, Winner: game.NoSeat})
	case api.DeadlineForfeit:
		m.lose(m.awaited(), game.Abandonment)
	case api.DeadlineTakeover:
		m.Players[m.awaited()].Computer = true
		m.regroup(rules)
	}
}
