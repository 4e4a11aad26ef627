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
	men := func() []diagram.Man { return diagram.ShogiSetup(p.Setup()).Men }
	return ofMen(p, p.Board().Board, men, func(from, to surface.Cell) []surface.Route {
		setup := p.Setup()
		setup.Pieces[from], setup.Pieces[to] = 0, setup.Pieces[from]
		if supposed, err := shogi.NewPosition(setup); err == nil {
			return supposed.CheckRoutes()
		}
		return nil
	}), nil
}
