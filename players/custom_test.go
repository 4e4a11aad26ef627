package players_test

import (
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/players"
)

// The largest, the tallest, one with no five in a row, and ones whose lines cross themselves.
var oddBoards = []game.Options{
	{"surface": "custom:1nx1e", "size": 32},
	{"surface": "custom:1n-8e.1ex2n.2s-3s.3e-4w.4nx5w.5e-6e.6s-7n.7w-8w", "size": 11},
	{"surface": "custom:1", "size": 3},
	{"surface": "custom:1n-1w.1e-1s", "size": 3},
	{"surface": "custom:1nx1e.1s-2n.1wx2s.2e-2w", "size": 3},
}

func TestEveryLevelPlaysOnCustomBoards(t *testing.T) {
	for _, name := range []string{"gomoku", "go"} {
		for _, options := range oddBoards {
			for level := 1; level <= 5; level++ {
				p, err := games.All().Replay(game.Record{Game: name, Options: options})
				if err != nil {
					t.Fatal(err)
				}
				player, _ := players.New(name, level, 1)
				plies := 40
				if options["size"] != 3 {
					plies = 4
				}
				for ; plies > 0 && p.Turn().Result == nil; plies-- {
					action, err := player.Act(t.Context(), p.View(p.Turn().Seats[0]), game.Limits{Nodes: map[string]int64{"gomoku": 500, "go": 8}[name]})
					if err == nil {
						err = p.Apply(action)
					}
					if err != nil {
						t.Fatalf("%s on %v at level %d, after %v: %v", name, options, level, p.Record().Actions, err)
					}
				}
			}
		}
	}
}
