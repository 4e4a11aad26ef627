//go:build js && wasm

// Command wasm is the rules and the computer players of the grid games, for the web app's worker.
package main

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/lineup/grid"
	"github.com/tabletope/tabletope/internal/bridge"
	"github.com/tabletope/tabletope/internal/bridge/worker"
)

func main() {
	// Not games.All or package players: the other games are in cmd/wasm/arcade, and would weigh this one down.
	games := game.Catalogue{gomoku.Definition(), shogi.Definition(), chess.Definition(), baduk.Definition()}
	worker.Serve(bridge.New(games, grid.Engines.New).Call)
}
