package minpentai

import (
	"slices"

	"github.com/tabletope/tabletope/game"
)

// The time that people have for a turn against each other.
const (
	setupMs = 90_000
	turnMs  = 45_000
)

// state adapts a Position to the contract. It holds each seat's action aside
// until the last seat's arrives.
type state struct {
	now     Position
	pending []choice
	// latest is nil before the first run.
	latest *run
}

// choice is a legal action: placements, or else Resign or Forfeit.
type choice struct {
	draft []Placement
	quit  string
}

// run is all that the frames of a run are derived from, when someone asks for
// them. It never changes, so clones share it.
type run struct {
	before     Position
	placements []Placement
}

func (s *state) Turn() game.Turn {
	turn := game.Turn{Seats: []game.Seat{}, LimitMs: turnMs}
	if s.now.over() {
		return game.Turn{Seats: turn.Seats, Result: new(s.now.result)}
	}
	for seat := game.Seat(len(s.pending)); seat < s.now.board.seats(); seat++ {
		turn.Seats = append(turn.Seats, seat)
	}
	if s.now.step == 0 {
		turn.LimitMs = setupMs
	}
	return turn
}

func (s *state) Check(seat game.Seat, action string) error {
	_, err := s.now.choose(seat, action)
	return err
}

// choose reads and checks a seat's action for this turn.
func (p *Position) choose(seat game.Seat, action string) (choice, error) {
	switch {
	case p.over():
		return choice{}, game.Turn{Result: &game.Result{}}.Allows(seat)
	case !p.board.hasSeat(seat):
		return choice{}, game.Turn{}.Allows(seat)
	case p.out[seat] && action != Pass:
		return choice{}, game.Refuse("seat_out", "%s is out of the match, and may only pass", seatNames[seat])
	case action == Resign || action == Forfeit:
		return choice{quit: action}, nil
	}
	draft, err := p.board.parseDraft(seat, action)
	if err != nil {
		return choice{}, err
	}
	return choice{draft: draft}, p.checkDraft(seat, draft)
}

func (s *state) Apply(action string) error {
	chosen, err := s.now.choose(game.Seat(len(s.pending)), action)
	if err != nil {
		return err
	}
	s.pending = append(s.pending, chosen)
	if len(s.pending) == s.now.board.rules.Seats || chosen.quit != "" && s.staying() < 2 {
		s.resolve()
	}
	return nil
}

// staying counts the seats that are neither out nor about to quit.
func (s *state) staying() int {
	n := 0
	for seat := range s.now.board.rules.Seats {
		if !s.now.out[seat] && (seat >= len(s.pending) || s.pending[seat].quit == "") {
			n++
		}
	}
	return n
}

// resolve plays the turn: seats quit, the placements appear, and the steps run.
func (s *state) resolve() {
	var placements []Placement
	for seat, chosen := range s.pending {
		placements = append(placements, chosen.draft...)
		if chosen.quit != "" {
			s.now.quit(game.Seat(seat), chosen.quit)
		}
	}
	s.pending = nil
	if s.now.over() {
		return
	}
	s.latest = &run{before: s.now, placements: placements}
	s.now.Make(placements)
	s.now.Run()
}

func (s *state) View(seat game.Seat) any {
	v := s.BriefView(seat).(View)
	if s.latest != nil {
		v.Run = s.latest.frames(s.viewer(seat))
	}
	return v
}

// BriefView is View without the frames of the latest run.
func (s *state) BriefView(seat game.Seat) any {
	v := s.now.view(s.viewer(seat))
	if s.now.board.hasSeat(seat) {
		v.Seat = seat
	}
	return v
}

// viewer says whose eyes a seat or a spectator looks through.
func (s *state) viewer(seat game.Seat) viewer {
	switch {
	case s.now.over():
		return whole
	case s.now.board.hasSeat(seat):
		return viewer(seat)
	}
	return common
}

func (s *state) Position() string { return s.now.String() }

func (s *state) Clone() game.State {
	clone := *s
	clone.pending = slices.Clone(s.pending)
	return &clone
}
