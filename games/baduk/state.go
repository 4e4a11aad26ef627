package baduk

import (
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// state adapts a Position to the contract, and adds the marking of dead stones.
// The seats alternate throughout, whatever they do.
type state struct {
	terms    Terms
	position *Position
	history  []string
	// proposal is nil until one is made. It is replaced, and never changed.
	proposal []surface.Cell
	result   *game.Result
}

func newState(terms Terms) (*state, error) {
	board, err := NewBoard(terms.Surface, terms.Size)
	if err != nil {
		return nil, err
	}
	s := &state{terms: terms, position: NewPosition(board)}
	if terms.Start != "" {
		if s.position, err = ParsePosition(board, terms.Start); err != nil {
			return nil, err
		}
		s.terms.Start = s.position.String() // however it was spaced, cased or ordered
	}
	return s, nil
}

func (s *state) marking() bool { return s.result == nil && s.position.passes >= 2 }

func (s *state) Turn() game.Turn {
	if s.result != nil {
		return game.Turn{Seats: []game.Seat{}, Result: new(*s.result)}
	}
	return game.Turn{Seats: []game.Seat{s.position.toMove.Seat()}}
}

func (s *state) Check(seat game.Seat, action string) error {
	_, err := s.judge(seat, action)
	return err
}

func (s *state) Apply(action string) error {
	act, err := s.judge(s.position.toMove.Seat(), action)
	if err != nil {
		return err
	}
	act()
	s.history = append(s.history, action)
	return nil
}

// judge returns what carries out a legal action.
func (s *state) judge(seat game.Seat, action string) (act func(), err error) {
	if err := s.Turn().Allows(seat); err != nil {
		return nil, err
	}
	word, _, _ := strings.Cut(action, " ")
	marks := word == DeadAction || action == AcceptAction || action == ResumeAction
	switch {
	case marks && s.marking():
		return s.judgeMarking(action)
	case marks:
		return nil, game.Refuse("not_marking", "%s is for after two passes, under agreed scoring", word)
	case s.marking():
		return nil, game.Refuse("marking", "play has stopped: propose the dead stones, accept a proposal, or resume")
	}
	move := Pass
	if action != PassAction {
		if move, err = s.position.Board().Parse(action); err != nil {
			return nil, err
		}
	}
	return func() {
		if s.position.Make(move); s.marking() && s.terms.Scoring != ScoreAgreed {
			s.score()
		}
	}, s.position.check(move)
}

func (s *state) judgeMarking(action string) (func(), error) {
	p := s.position
	switch action {
	case ResumeAction:
		return func() { s.proposal, p.passes, p.toMove = nil, 0, p.toMove.Other() }, nil
	case AcceptAction:
		if s.proposal == nil {
			return nil, game.Refuse("no_proposal", "there is no proposal to accept: make one, with %q if no stone is dead", DeadAction)
		}
		return func() { p.toMove = p.toMove.Other(); s.score() }, nil
	}
	dead, err := s.parseProposal(action)
	return func() { s.proposal, p.toMove = dead, p.toMove.Other() }, err
}

func (s *state) parseProposal(action string) ([]surface.Cell, error) {
	g, board := s.position.goban, s.position.Board()
	dead, err := board.parseList(strings.TrimPrefix(action, DeadAction))
	if err != nil {
		return nil, err
	}
	if tidied := strings.Join(append([]string{DeadAction}, board.namesOf(dead)...), " "); action != tidied {
		return nil, game.Refuse("bad_action", "a proposal has one space before each point, and no others")
	}
	listed := make([]int, board.Len()) // by head
	for _, c := range dead {
		if g.At(c) == Empty {
			return nil, game.Refuse("no_stone", "there is no stone on %s", board.Name(c))
		}
		listed[g.Head(c)]++
	}
	for _, c := range dead {
		if listed[g.Head(c)] < g.ChainLen(c) {
			return nil, game.Refuse("part_of_chain", "the chain at %s is dead or alive as a whole: list all %d of its stones", board.Name(c), g.ChainLen(c))
		}
	}
	slices.Sort(dead)
	return append([]surface.Cell{}, dead...), nil
}

func (s *state) score() {
	s.result = &game.Result{Reason: "score", Winner: s.position.goban.Count(s.proposal).Winner(s.terms.Komi).Seat()}
}

// Position leaves out the stones that were agreed to be dead.
func (s *state) Position() string {
	if s.result == nil {
		return s.position.String()
	}
	return s.position.goban.without(s.proposal).text(s.position.toMove)
}

func (s *state) Clone() game.State {
	clone := *s
	clone.position, clone.history = s.position.Clone(), slices.Clone(s.history)
	return &clone
}
