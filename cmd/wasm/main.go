//go:build js && wasm

// Command wasm is the rules and the computer players, for the web app's worker.
package main

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/bridge"
	"github.com/tabletope/tabletope/internal/bridge/worker"
	"github.com/tabletope/tabletope/players"
)

func main() {
	// Not games.All: the season is in the Critters pages' worker, and would weigh this one down.
	games := game.Catalogue{
		gomoku.Definition(), shogi.Definition(), chess.Definition(), baduk.Definition(), minpentai.Definition(), tessera.Definition(),
	}
	worker.Serve(bridge.New(games, players.New).Call)
}
