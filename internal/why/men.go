package why

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// play is a move of chess or shogi, as its rules tell it.
type play struct {
	board         *surface.Board
	before, after []diagram.Man
	// from is NoCell for a drop.
	from, to         surface.Cell
	routes, checks   []surface.Route
	mate             bool
	checksIfKingGoes supposition
}

// supposition returns the routes of the checks that the king would meet on another square.
// It returns none if the rules refuse to set him there, as they do beside the other king.
type supposition func(from, to surface.Cell) []surface.Route

type move interface {
	From() surface.Cell
	To() surface.Cell
}

// menPosition is what the positions of chess and shogi have in common.
type menPosition[M move] interface {
	Moves() []M
	Make(M)
	Unmake()
	Routes(M) []surface.Route
	CheckRoutes() []surface.Route
	InCheck() bool
	HasMove() bool
}

// ofMen explains the last move of a position, whose men it asks for as they stand at the time.
func ofMen[M move](p menPosition[M], board *surface.Board, men func() []diagram.Man, checksIfKingGoes supposition) Explanation {
	moves := p.Moves()
	if len(moves) == 0 {
		return explanation(men(), nil)
	}
	last := moves[len(moves)-1]
	p.Unmake()
	before, routes := men(), p.Routes(last)
	p.Make(last)
	return play{
		board: board, before: before, after: men(), from: last.From(), to: last.To(),
		routes: routes, checks: p.CheckRoutes(), mate: p.InCheck() && !p.HasMove(), checksIfKingGoes: checksIfKingGoes,
	}.explain()
}

func (p play) explain() Explanation {
	findings := p.moves()
	kind := Check
	if p.mate {
		kind = Mate
	}
	for _, man := range p.after {
		routes := slices.DeleteFunc(slices.Clone(p.checks), func(r surface.Route) bool { return r.From != man.Cell })
		findings = append(findings, p.ways(Finding{Kind: kind, Man: man}, routes)...)
	}
	if p.mate {
		findings = append(findings, p.guards(findings[len(findings)-1].Target)...)
	}
	return explanation(p.after, findings)
}

func (p play) moves() []Finding {
	arrived, _ := manOn(p.after, p.to)
	if p.from == surface.NoCell {
		return []Finding{{Kind: Drop, Man: arrived, Target: p.to}}
	}
	f := Finding{Kind: Move}
	if f.Man, _ = manOn(p.before, p.from); f.Man.Figure != arrived.Figure {
		f.Becomes = &arrived.Figure
	}
	for _, man := range p.before {
		switch {
		case man == f.Man || slices.Contains(p.after, man):
		case man.Seat != f.Man.Seat:
			f.Taken = append(f.Taken, man)
		default:
			f.Kind, f.Rook = Castle, []surface.Cell{man.Cell}
		}
	}
	for _, man := range p.after {
		if man != arrived && !slices.Contains(p.before, man) {
			f.Rook = append(f.Rook, man.Cell)
		}
	}
	return p.ways(f, p.routes)
}

// ways makes a finding of each route, the plainest first: that with the fewest crossings, and then steps.
func (p play) ways(f Finding, routes []surface.Route) []Finding {
	var ways []Finding
	for _, route := range routes {
		way := f.along(p.board, route)
		way.Target = way.Paths[0][len(route.Steps)].Cell
		at := slices.IndexFunc(ways, func(other Finding) bool {
			more := len(other.Crossings) - len(way.Crossings)
			return more > 0 || more == 0 && len(other.Paths[0]) > len(way.Paths[0])
		})
		if at < 0 {
			at = len(ways)
		}
		ways = slices.Insert(ways, at, way)
	}
	for i := range ways {
		ways[i].Way, ways[i].Ways = i+1, len(ways)
	}
	return ways
}

// guards finds the squares beside a mated king that look safe, since every attack on them crosses a seam.
func (p play) guards(king surface.Cell) (findings []Finding) {
	mated, _ := manOn(p.after, king)
	var seen []surface.Cell
	for d := range surface.Dirs {
		to, _ := p.board.Step(king, d)
		if man, ok := manOn(p.after, to); to == surface.NoCell || ok && man.Seat == mated.Seat || slices.Contains(seen, to) {
			continue
		}
		seen = append(seen, to)
		routes := append(p.checksIfKingGoes(king, to), p.stepsOfKing(1-mated.Seat, to)...)
		if ways := p.ways(Finding{Kind: Guard}, routes); len(ways) > 0 && len(ways[0].Crossings) > 0 {
			guard := ways[0]
			guard.Man, _ = manOn(p.after, guard.Paths[0][0].Cell)
			guard.Ways = 1
			findings = append(findings, guard)
		}
	}
	return findings
}

// stepsOfKing returns each step by which a seat's king reaches a cell.
func (p play) stepsOfKing(seat game.Seat, to surface.Cell) (routes []surface.Route) {
	for d := range surface.Dirs {
		from, heading := p.board.Step(to, d)
		if man, _ := manOn(p.after, from); man.Role == "king" && man.Seat == seat {
			routes = append(routes, p.board.Trace(from, heading.Reverse()))
		}
	}
	return routes
}

func manOn(men []diagram.Man, c surface.Cell) (diagram.Man, bool) {
	for _, man := range men {
		if man.Cell == c {
			return man, true
		}
	}
	return diagram.Man{}, false
}
