// Package gomoku holds the rules of five in a row on seven surfaces, and on any
// custom gluing, such as "custom:1n-1s.1ex1w".
//
// [Definition] serves hosts, which play by names and views. [Position] serves
// searches, which play by cells.
package gomoku

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/custom"
	"github.com/tabletope/tabletope/surface"
)

// Name is the game's name in records.
const Name = "gomoku"

// The bounds of option "size" on a named surface.
const (
	MinSize = 5
	MaxSize = 20
)

// Definition describes gomoku to a host. Its views are of type [View].
func Definition() *game.Definition {
	return &game.Definition{
		Name: Name,
		Options: []game.Option{
			{Name: "surface", Default: surface.Plane, Choices: []string{
				surface.Plane, surface.Cylinder, surface.Torus, surface.Mobius,
				surface.Klein, surface.Projective, surface.Sphere,
			}, Prefix: custom.Prefix, Canonical: custom.Canonical},
			{Name: "size", Default: 15, Min: MinSize, Max: MaxSize, DependsOn: "surface", Ranges: map[string]game.Range{
				custom.Prefix: {Default: 9, Min: custom.MinSize, Max: custom.MaxSize},
			}},
		},
		Style:  game.Alternating,
		Policy: game.Policy{Undo: true, Clocks: true, Takeover: true},
		Seats:  func(game.Options) []string { return []string{Black.String(), White.String()} },
		Start: func(options game.Options, _ uint64) (game.State, error) {
			return newState(options["surface"].(string), options["size"].(int))
		},
		Tidy: tidy,
	}
}

// state adapts a Position to the contract.
type state struct {
	surface  string
	position *Position
}

func newState(surfaceName string, size int) (*state, error) {
	board, err := NewBoard(surfaceName, size)
	if err != nil {
		return nil, err
	}
	return &state{surface: surfaceName, position: NewPosition(board)}, nil
}

func (s *state) Turn() game.Turn { return s.position.turn() }

func (s *state) Check(seat game.Seat, action string) error {
	_, err := s.legalPoint(seat, action)
	return err
}

func (s *state) Apply(action string) error {
	c, err := s.legalPoint(s.position.ToMove().Seat(), action)
	if err != nil {
		return err
	}
	s.position.Make(c)
	return nil
}

func (s *state) legalPoint(seat game.Seat, action string) (surface.Cell, error) {
	if err := s.Turn().Allows(seat); err != nil {
		return surface.NoCell, err
	}
	c, err := s.position.board.Parse(action)
	if err != nil {
		return surface.NoCell, err
	}
	return c, s.position.check(c)
}

func (s *state) Position() string { return s.position.String() }

func (s *state) Clone() game.State { return &state{surface: s.surface, position: s.position.Clone()} }
