package diagram

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/surface"
)

// menPosition is what the positions of chess and shogi have in common.
type menPosition[M any] interface {
	String() string
	Result() *game.Result
	Moves() []M
	AppendMoves([]M) []M
	Make(M)
	Unmake()
	Routes(M) []surface.Route
	CheckRoutes() []surface.Route
}

// tableauOf completes a setup. describe gives all of a legal move but its routes.
func tableauOf[M any](view any, board *surface.Board, p menPosition[M], setup Setup, describe func(M) Move) *Tableau {
	drawn := func(m M) Move {
		move := describe(m)
		move.Routes = StepsOf(board, p.Routes(m))
		return move
	}
	played := p.Moves()
	t := &Tableau{
		Setup: setup, Position: p.String(), Moves: []Move{}, Checks: StepsOf(board, p.CheckRoutes()),
		FirstSeat: (setup.ToMove + game.Seat(len(played))) % 2, Written: notation.Written(view, false),
	}
	if p.Result() == nil {
		for _, m := range p.AppendMoves(nil) {
			t.Moves = append(t.Moves, drawn(m))
		}
	}
	if len(played) > 0 {
		last := played[len(played)-1]
		p.Unmake()
		t.Last = new(drawn(last))
		p.Make(last)
	}
	return t
}
