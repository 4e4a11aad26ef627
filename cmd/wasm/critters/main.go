//go:build js && wasm

// Command critters is the automaton and the season, for the web app's worker.
package main

import (
	"github.com/tabletope/tabletope/internal/bridge/automaton"
	"github.com/tabletope/tabletope/internal/bridge/worker"
)

func main() {
	worker.Serve(automaton.Call)
}
