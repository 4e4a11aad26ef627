package chess_test

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
)

var catalogue = game.Catalogue{chess.Definition()}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
