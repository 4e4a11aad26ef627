package proof

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/topology"
	"github.com/tabletope/tabletope/surface"
)

// menRules is what the positions of chess and shogi have in common.
type menRules[M any] interface {
	AppendMoves([]M) []M
	ParseMove(string) (M, error)
	Make(M)
	Unmake()
	HasMove() bool
	InCheck() bool
	Adjudicate() (winner game.Seat, over bool)
	Routes(M) []surface.Route
	CheckRoutes() []surface.Route
}

// men is chess or shogi. Both sides try every legal move.
type men[M ~uint32] struct {
	rules         menRules[M]
	board         *surface.Board
	action        func(M) string
	stalemateWins bool
	legal         []M
}

func (p *men[M]) AppendTries(dst []Move, _ int) []Move { return p.AppendDefences(dst) }

func (p *men[M]) AppendDefences(dst []Move) []Move {
	p.legal = p.rules.AppendMoves(p.legal[:0])
	for _, m := range p.legal {
		dst = append(dst, Move(m))
	}
	return dst
}

func (p *men[M]) Make(m Move)          { p.rules.Make(M(m)) }
func (p *men[M]) Unmake()              { p.rules.Unmake() }
func (p *men[M]) Threatened() bool     { return p.rules.InCheck() }
func (p *men[M]) Horizon() int         { return 1 }
func (p *men[M]) Action(m Move) string { return p.action(M(m)) }

// Outcome counts no repetition as a win. A puzzle is too short for the one that is: shogi's perpetual check.
func (p *men[M]) Outcome() (over, won bool) {
	if !p.rules.HasMove() {
		return true, p.stalemateWins || p.rules.InCheck()
	}
	_, over = p.rules.Adjudicate()
	return over, false
}

func (p *men[M]) Parse(action string) (Move, error) {
	m, err := p.rules.ParseMove(action)
	return Move(m), err
}

func (p *men[M]) NeedsSeam(m Move) bool {
	ways := p.rules.Routes(M(m))
	p.Make(m)
	defer p.Unmake()
	return p.allCross(ways) || p.allCross(p.rules.CheckRoutes())
}

func (p *men[M]) allCross(routes []surface.Route) bool {
	for _, route := range routes {
		if !crosses(p.board, route) {
			return false
		}
	}
	return len(routes) > 0
}

func crosses(b *surface.Board, route surface.Route) bool {
	at := route.From
	for _, d := range route.Steps {
		if topology.Crosses(b, at, d) {
			return true
		}
		at, _ = b.Step(at, d)
	}
	return false
}
