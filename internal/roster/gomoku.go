package roster

import (
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/protocol/jsonlines"
)

var gomokuParticulars = particulars{
	dialect:    jsonlines.Dialect{Board: gomokuBoard},
	decodeView: decodeAs[gomoku.View],
	nodes:      100_000,
}

func gomokuBoard(view any) (jsonlines.Board, error) {
	v := view.(gomoku.View)
	board, err := gomoku.NewBoard(v.Surface, v.Size)
	if err != nil {
		return jsonlines.Board{}, err
	}
	return jsonlines.Board{Width: board.Width(), Height: board.Height(), Name: board.Name, Step: board.Step}, nil
}
