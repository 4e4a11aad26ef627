package roster

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	badukai "github.com/tabletope/tabletope/internal/ai/baduk"
	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/protocol/jsonlines"
)

var goParticulars = particulars{
	dialect: jsonlines.Dialect{Board: goBoard}, decodeView: decodeAs[baduk.View], nodes: 5000,
	rules:   arena.Rules{MaxTurns: 4000},
	unaided: func(level int, seed uint64) game.Player { return badukai.NewUnaided(level, seed) },
}

func goBoard(view any) (jsonlines.Board, error) {
	v := view.(baduk.View)
	board, err := baduk.NewBoard(v.Surface, v.Size)
	if err != nil {
		return jsonlines.Board{}, err
	}
	told := jsonlines.Board{Name: board.Name, Points: board.Len(), Adjacent: board.Neighbours}
	if grid := board.Grid(); grid != nil {
		told.Width, told.Height, told.Step = grid.Width(), grid.Height(), grid.Step
	}
	return told, nil
}
