package chess

import (
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/surface"
)

// sight is what a slider last attacked from one cell. That holds for as long as the same of those cells are occupied.
type sight struct{ cells, blockers rules.Set }

// sights spares most slides, since a move crosses few lines.
type sights struct {
	board              *rules.Board
	diagonal, straight [maxCells]sight
}

func (s *sights) start(b *rules.Board) {
	s.board = b
	for c := range s.diagonal {
		s.diagonal[c].blockers, s.straight[c].blockers = only(0), only(0) // which no position matches
	}
}

func (s *sights) bishop(c surface.Cell, occupied rules.Set) rules.Set {
	seen := &s.diagonal[at(c)]
	if seen.cells.And(occupied) != seen.blockers {
		return s.look(seen, rules.Bishop, c, occupied)
	}
	return seen.cells
}

func (s *sights) rook(c surface.Cell, occupied rules.Set) rules.Set {
	seen := &s.straight[at(c)]
	if seen.cells.And(occupied) != seen.blockers {
		return s.look(seen, rules.Rook, c, occupied)
	}
	return seen.cells
}

func (s *sights) queen(c surface.Cell, occupied rules.Set) rules.Set {
	return s.bishop(c, occupied).Or(s.rook(c, occupied))
}

// attacks is [rules.Board.Attacks].
func (s *sights) attacks(piece rules.Piece, c surface.Cell, occupied rules.Set) rules.Set {
	switch piece.Role() {
	case rules.Bishop:
		return s.bishop(c, occupied)
	case rules.Rook:
		return s.rook(c, occupied)
	case rules.Queen:
		return s.queen(c, occupied)
	}
	return s.board.Attacks(piece, c, occupied)
}

func (s *sights) look(seen *sight, role rules.Role, c surface.Cell, occupied rules.Set) rules.Set {
	cells := s.board.Attacks(rules.NewPiece(rules.White, role), c, occupied)
	*seen = sight{cells, cells.And(occupied)}
	return cells
}
