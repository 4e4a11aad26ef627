package roster

import (
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/protocol/jsonlines"
)

var (
	chessParticulars = particulars{dialect: jsonlines.Dialect{Board: chessBoard}, decodeView: decodeAs[chess.View], nodes: 100_000}
	shogiParticulars = particulars{
		dialect: jsonlines.Dialect{Board: shogiBoard}, decodeView: decodeAs[shogi.View], nodes: 100_000,
		rules: arena.Rules{MaxTurns: 1000},
	}
)

func chessBoard(view any) (jsonlines.Board, error) {
	board, err := chess.NewBoard(view.(chess.View).Surface)
	if err != nil {
		return jsonlines.Board{}, err
	}
	return jsonlines.Board{Width: board.Width(), Height: board.Height(), Name: board.Name, Step: board.Step}, nil
}

func shogiBoard(view any) (jsonlines.Board, error) {
	board, err := shogi.NewBoard(view.(shogi.View).Surface)
	if err != nil {
		return jsonlines.Board{}, err
	}
	return jsonlines.Board{Width: board.Width(), Height: board.Height(), Name: board.Name, Step: board.Step}, nil
}
