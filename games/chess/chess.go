// Package chess holds the rules of chess on six boards, from the plane to a
// surface with two holes. One generator serves them all, from tables that
// [NewBoard] derives from the gluing.
//
// [Definition] serves hosts, which play by actions and views. [Position] serves
// searches, which play by cells and sets.
package chess

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Name is the game's name in records.
const Name = "chess"

// Definition describes chess to a host. Its views are of type [View].
func Definition() *game.Definition {
	surfaces := make([]string, len(variants))
	for i, v := range variants {
		surfaces[i] = v.name
	}
	return &game.Definition{
		Name: Name,
		Options: []game.Option{
			{Name: "surface", Default: surface.Plane, Choices: surfaces},
			{Name: "start", Default: ""},
		},
		Style:  game.Alternating,
		Policy: game.Policy{Undo: true, Clocks: true, Takeover: true},
		Seats:  func(game.Options) []string { return []string{seatNames[White], seatNames[Black]} },
		Start: func(options game.Options, _ uint64) (game.State, error) {
			return newState(options["surface"].(string), options["start"].(string))
		},
		Tidy: tidy,
	}
}

// state adapts a Position to the contract.
type state struct {
	start    string
	position *Position
}

func newState(surfaceName, start string) (*state, error) {
	board, err := NewBoard(surfaceName)
	if err != nil {
		return nil, err
	}
	setup := board.Start()
	if start != "" {
		if setup, err = ParseSetup(board, start); err != nil {
			return nil, err
		}
	}
	position, err := NewPosition(setup)
	if err != nil {
		return nil, err
	}
	if start != "" {
		start = position.String() // however it was spaced or cut short
	}
	return &state{start: start, position: position}, nil
}

func (s *state) Turn() game.Turn {
	if result := s.position.Result(); result != nil {
		return game.Turn{Seats: []game.Seat{}, Result: result}
	}
	return game.Turn{Seats: []game.Seat{s.position.ToMove()}}
}

func (s *state) Check(seat game.Seat, action string) error {
	if seat != s.position.ToMove() {
		return s.Turn().Allows(seat)
	}
	_, err := s.position.ParseMove(action)
	return err
}

func (s *state) Apply(action string) error {
	m, err := s.position.ParseMove(action)
	if err != nil {
		return err
	}
	s.position.Make(m)
	return nil
}

// CannotWin reports a bare king.
func (s *state) CannotWin(seat game.Seat) bool { return s.position.Occupied(seat).Len() == 1 }

func (s *state) Position() string { return s.position.String() }

func (s *state) Clone() game.State { return &state{start: s.start, position: s.position.Clone()} }
