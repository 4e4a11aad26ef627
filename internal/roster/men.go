package roster

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
	chessai "github.com/tabletope/tabletope/internal/ai/chess"
	shogiai "github.com/tabletope/tabletope/internal/ai/shogi"
	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/outside"
	"github.com/tabletope/tabletope/internal/protocol/jsonlines"
)

var (
	chessParticulars = particulars{
		dialect: jsonlines.Dialect{Board: chessBoard}, decodeView: decodeAs[chess.View], nodes: 100_000,
		unaided:  func(level int, seed uint64) game.Player { return chessai.New(level, seed).Unaided() },
		language: language{protocol: outside.UCI, position: chessPosition},
		opening:  openingStyle{plies: 6, nodes: 10_000, margin: 40},
	}
	shogiParticulars = particulars{
		dialect: jsonlines.Dialect{Board: shogiBoard}, decodeView: decodeAs[shogi.View], nodes: 100_000,
		rules:    arena.Rules{MaxTurns: 1000},
		unaided:  func(level int, seed uint64) game.Player { return shogiai.New(level, seed).Unaided() },
		language: language{protocol: outside.USI, position: shogiPosition},
		opening:  openingStyle{plies: 6, nodes: 10_000, margin: 80},
	}
)

func chessPosition(view any) (outside.Position, error) {
	v := view.(chess.View)
	return outside.Position{Surface: v.Surface, Start: v.Start, Moves: v.History}, nil
}

func shogiPosition(view any) (outside.Position, error) {
	v := view.(shogi.View)
	return outside.Position{Surface: v.Surface, Start: v.Start, Moves: v.History}, nil
}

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
