package chess

import (
	"slices"

	"github.com/tabletope/tabletope/surface"
)

// Routes returns every way by which the man can make a legal move. Castling has the king's.
func (p *Position) Routes(m Move) []surface.Route { return p.routes(m.From(), m.To()) }

// CheckRoutes returns every way by which an enemy man attacks the mover's king.
func (p *Position) CheckRoutes() (routes []surface.Route) {
	king := p.King(p.toMove)
	for checkers := p.Attackers(king, opponent(p.toMove), p.occupied()); !checkers.Empty(); {
		var from surface.Cell
		from, checkers = checkers.Pop()
		routes = append(routes, p.routes(from, king)...)
	}
	return routes
}

func (p *Position) routes(from, to surface.Cell) (routes []surface.Route) {
	piece := p.At(from)
	if piece.Role() == Knight {
		for _, jump := range knightJumps {
			if end, _ := p.board.Jump(from, jump.long, jump.short); end == to {
				routes = append(routes, p.board.Trace(from, jump.long, jump.long, jump.short))
			}
		}
		return routes
	}
	for d := range surface.Dirs {
		var steps []surface.Dir
		for at, step := range p.board.Slide(from, d) {
			if steps = append(steps, step); at == to && p.goes(from, to, d, len(steps)) {
				routes = append(routes, surface.Route{From: from, Steps: slices.Clip(steps)})
			}
			if at == to || p.At(at) != 0 {
				break
			}
		}
	}
	return routes
}

// goes reports whether a clear line of n steps in direction d is a way for the
// man on from, given that it can reach to by some way.
func (p *Position) goes(from, to surface.Cell, d surface.Dir, n int) bool {
	switch piece := p.At(from); piece.Role() {
	case Bishop:
		return d.Diagonal()
	case Rook:
		return !d.Diagonal()
	case Queen:
		return true
	default:
		// No board is so small that a neighbour is also two steps away in a line.
		return n == 1 || n == 2 && !p.board.square(from).king.Has(to)
	}
}
