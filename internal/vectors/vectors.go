// Package vectors holds a board game to the cases in its testdata/vectors.json.
package vectors

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/perft"
)

// Read returns the entries under a key of the file, of which there must be some.
func Read[Entry any](t *testing.T, key string) (entries []Entry) {
	t.Helper()
	var file map[string]json.RawMessage
	text, err := os.ReadFile("testdata/vectors.json")
	if err == nil {
		err = json.Unmarshal(text, &file)
	}
	if err == nil {
		err = json.Unmarshal(file[key], &entries)
	}
	if err != nil || len(entries) == 0 {
		t.Fatalf("no vectors under %q: %v", key, err)
	}
	return entries
}

type expectation struct {
	Name   string
	Record game.Record
	Expect struct {
		Over    bool
		Winner  game.Seat
		Illegal *int
	}
}

// CheckCases replays each record to its result or its first illegal action, and returns the legal games.
func CheckCases(t *testing.T, d *game.Definition) (legal []*game.Playthrough) {
	t.Helper()
	for _, c := range Read[expectation](t, "cases") {
		played, err := game.Catalogue{d}.Replay(c.Record)
		switch illegal := c.Expect.Illegal; {
		case illegal != nil:
			if r := game.AsRefusal(err); r == nil || r.Index == nil || *r.Index != *illegal {
				t.Errorf("%s: got %v, want action %d refused", c.Name, err, *illegal)
			}
		case err != nil:
			t.Errorf("%s: %v", c.Name, err)
		default:
			if result := played.Turn().Result; (result != nil) != c.Expect.Over || result != nil && result.Winner != c.Expect.Winner {
				t.Errorf("%s: result %v, want %+v", c.Name, result, c.Expect)
			}
			legal = append(legal, played)
		}
	}
	return legal
}

type count struct {
	Record game.Record
	Depth  int
	Nodes  int64
}

// CheckPerft counts the sequences of moves after each record. Give it the view's method Position.
func CheckPerft[Move, View any, P perft.Position[Move]](t *testing.T, d *game.Definition, open func(View) (P, error)) {
	t.Helper()
	for _, c := range Read[count](t, "perft") {
		played, err := game.Catalogue{d}.Replay(c.Record)
		if err != nil {
			t.Fatal(err)
		}
		p, err := open(played.View(game.NoSeat).(View))
		if err != nil {
			t.Fatal(err)
		}
		if got := perft.Count(t.Context(), p, c.Depth); got != c.Nodes {
			t.Errorf("%v %s: perft %d = %d, want %d", c.Record.Options, played.Position(), c.Depth, got, c.Nodes)
		}
	}
}
