// Package shogi holds the rules of shogi on the plane, the torus, the Klein
// bottle and a surface with two holes.
//
// [Definition] serves hosts, which play by actions and views. [Position] serves
// searches, which play by moves: [Position.ParseMove] is its checked door, and
// [Position.AppendMoves], [Position.Make] and [Position.Unmake] its fast path.
package shogi

import (
	"cmp"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Name is the game's name in records.
const Name = "shogi"

// Definition describes shogi to a host. Its views are of type [View].
func Definition() *game.Definition {
	return &game.Definition{
		Name: Name,
		Options: []game.Option{
			{Name: "surface", Default: surface.Plane, Choices: slices.Clone(surfaces)},
			{Name: "start", Default: ""},
		},
		Style:  game.Alternating,
		Policy: game.Policy{Undo: true, Clocks: true, Takeover: true},
		Seats:  func(game.Options) []string { return slices.Clone(seatNames[:]) },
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
	setup, err := ParseSetup(board, cmp.Or(start, board.layout.start))
	if err != nil {
		return nil, err
	}
	position, err := NewPosition(setup)
	if err != nil {
		return nil, err
	}
	if start != "" {
		start = position.String() // however it was spaced or prefixed
	}
	return &state{start: start, position: position}, nil
}

func (s *state) Turn() game.Turn { return s.position.turn() }

func (s *state) Check(seat game.Seat, action string) error {
	if err := s.Turn().Allows(seat); err != nil {
		return err
	}
	_, err := s.position.parseMove(action)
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

func (s *state) Position() string { return s.position.String() }

func (s *state) Clone() game.State { return &state{start: s.start, position: s.position.Clone()} }
