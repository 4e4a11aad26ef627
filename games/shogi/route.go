package shogi

import (
	"slices"

	"github.com/tabletope/tabletope/surface"
)

// Routes returns every way by which the legal move m reaches its square. A drop has none.
func (p *Position) Routes(m Move) []surface.Route {
	if m.From() == surface.NoCell {
		return nil
	}
	return p.routes(m.From(), m.To())
}

// CheckRoutes returns every way by which a piece attacks the king of the seat to move.
func (p *Position) CheckRoutes() []surface.Route {
	if !p.InCheck() {
		return nil
	}
	var routes []surface.Route
	king := p.kings[p.toMove]
	for rest := p.Attackers(king, opponent(p.toMove), p.all()); !rest.Empty(); {
		var from surface.Cell
		from, rest = rest.Pop()
		routes = append(routes, p.routes(from, king)...)
	}
	return routes
}

// routes returns the ways by which the piece on from attacks to, the shortest first.
func (p *Position) routes(from, to surface.Cell) []surface.Route {
	var routes []surface.Route
	b, g := p.board.Board, p.squares[from].gait()
	g.hops(b, from, func(end surface.Cell, _ surface.Twist, path []surface.Dir) {
		if end == to {
			routes = append(routes, b.Trace(from, path...))
		}
	})
	for d := range surface.Dirs {
		if !g.slides.has(d) || !p.board.spots[from].rays[d].seen(p.all()).Has(to) {
			continue
		}
		var path []surface.Dir
		for c := range b.Slide(from, d) {
			if path = append(path, d); c == to {
				break
			}
		}
		routes = append(routes, b.Trace(from, path...))
	}
	slices.SortStableFunc(routes, func(a, b surface.Route) int { return len(a.Steps) - len(b.Steps) })
	return routes
}
