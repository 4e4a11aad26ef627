package notation

import (
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

type move interface {
	From() surface.Cell
	To() surface.Cell
}

// originsOf returns the cells, among those that fit, from which a move leads to the target.
func originsOf[Move move](legal []Move, target surface.Cell, fits func(surface.Cell) bool) []surface.Cell {
	var origins []surface.Cell
	for _, m := range legal {
		if from := m.From(); m.To() == target && from != surface.NoCell && fits(from) && !slices.Contains(origins, from) {
			origins = append(origins, from)
		}
	}
	return origins
}

// search is a move whose origin a text leaves to be worked out.
type search[Move move] struct {
	board interface {
		Len() int
		Name(surface.Cell) string
	}
	noun   string
	target surface.Cell
	// fits reports whether the man on a cell is one that the text may mean.
	fits func(surface.Cell) bool
	// try asks the rules for the move from a cell.
	try func(from surface.Cell) (Move, error)
}

// among returns the move from the only one of the legal origins, or says why there is not just one.
func (s search[Move]) among(origins []surface.Cell) (m Move, err error) {
	switch len(origins) {
	case 0:
		return m, s.whyNone()
	case 1:
		return s.try(origins[0])
	}
	names := make([]string, len(origins))
	for i, from := range origins {
		names[i] = s.board.Name(from)
	}
	slices.Sort(names)
	return m, game.Refuse("ambiguous_move", "a %s can move to %s from %s: say which", s.noun, s.board.Name(s.target), strings.Join(names, " or "))
}

// whyNone prefers the rules' refusal of a man that could otherwise get there.
func (s search[Move]) whyNone() error {
	for from := range surface.Cell(s.board.Len()) {
		if !s.fits(from) {
			continue
		}
		if _, err := s.try(from); err != nil && game.AsRefusal(err).Code != "unreachable" {
			return err
		}
	}
	return game.Refuse("unreachable", "no such %s can move to %s", s.noun, s.board.Name(s.target))
}
