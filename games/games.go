// Package games is the catalogue of the games that Tabletope plays.
package games

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/games/tessera"
)

// All returns every game, in the order in which menus offer them.
func All() game.Catalogue {
	return game.Catalogue{
		gomoku.Definition(),
		shogi.Definition(),
		chess.Definition(),
		baduk.Definition(),
		minpentai.Definition(),
		tessera.Definition(),
		season.Definition(),
	}
}
