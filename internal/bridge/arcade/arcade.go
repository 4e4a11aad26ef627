// Package arcade is what the pages of Minpentai and Tessera ask of Go. With package
// automaton it makes the second WebAssembly program, so that the grid games' pages
// download none of it. Every call but a tick of Tessera carries the whole record.
package arcade

import (
	"bytes"
	"context"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/bridge/automaton"
	"github.com/tabletope/tabletope/internal/bridge/reviewer"
	"github.com/tabletope/tabletope/internal/bridge/worker"
	"github.com/tabletope/tabletope/internal/review/simulated"
)

// Arcade answers the web app's calls. It is safe for concurrent use.
type Arcade struct {
	run      liveRun
	reviewer *reviewer.Reviewer
}

// New returns an arcade in which no run of Tessera has begun.
func New() *Arcade {
	return &Arcade{reviewer: reviewer.New(game.Catalogue{minpentai.Definition()}, simulated.New)}
}

// Call runs a method and returns its [worker.Reply] as JSON. "record" takes a file's
// bytes to the one record in it, unchecked. The other methods begin "minpentai.",
// "review." or "tessera.", or are those of package automaton.
func (a *Arcade) Call(ctx context.Context, method string, argument []byte) []byte {
	switch family, name, _ := strings.Cut(method, "."); family {
	case "record":
		return worker.Answer(onlyRecord(argument))
	case "minpentai":
		return worker.Answer(a.callMinpentai(ctx, name, argument))
	case "review":
		return worker.Answer(a.reviewer.Call(ctx, name, argument))
	case "tessera":
		return worker.Answer(a.callTessera(ctx, name, argument))
	}
	return automaton.Call(ctx, method, argument)
}

func onlyRecord(file []byte) (game.Record, error) {
	var only *game.Record
	for record, err := range game.ReadRecords(bytes.NewReader(file)) {
		switch {
		case only != nil:
			return game.Record{}, game.Refuse("many_records", "the file holds more than one game")
		case err != nil:
			return game.Record{}, err
		}
		only = &record
	}
	return *only, nil // a file with no record yields a refusal
}
