package why

import (
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

func ofShogi(view shogi.View) (Explanation, error) {
	p, err := view.Position()
	if err != nil {
		return Explanation{}, err
	}
	after, moves := diagram.ShogiSetup(p.Setup()).Men, p.Moves()
	if len(moves) == 0 {
		return explanation(after, nil), nil
	}
	last := moves[len(moves)-1]
	p.Unmake()
	before, routes := diagram.ShogiSetup(p.Setup()).Men, p.Routes(last)
	p.Make(last)
	return play{
		board: p.Board().Board, before: before, after: after, from: last.From(), to: last.To(),
		routes: routes, checks: p.CheckRoutes(), mate: p.InCheck() && !p.HasMove(),
		checksIfKingGoes: func(from, to surface.Cell) []surface.Route {
			setup := p.Setup()
			setup.Pieces[from], setup.Pieces[to] = 0, setup.Pieces[from]
			if supposed, err := shogi.NewPosition(setup); err == nil {
				return supposed.CheckRoutes()
			}
			return nil
		},
	}.explain(), nil
}
