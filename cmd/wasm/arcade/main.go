//go:build js && wasm

// Command arcade is Minpentai, Tessera, the automaton and the season, for the web app's worker.
package main

import (
	"github.com/tabletope/tabletope/internal/bridge/arcade"
	"github.com/tabletope/tabletope/internal/bridge/worker"
)

func main() {
	worker.Serve(arcade.New().Call)
}
