//go:build js && wasm

// Command wasm is the rules and the computer players, for the web app's worker.
package main

import (
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/bridge"
	"github.com/tabletope/tabletope/internal/bridge/worker"
	"github.com/tabletope/tabletope/players"
)

func main() {
	worker.Serve(bridge.New(games.All(), players.New).Call)
}
