//go:build !race

// These tests search long on one goroutine, where the race detector has nothing to find.

package gomoku

import (
	"testing"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
)

func TestClaimedWinsAreWonAgainstTheBestDefence(t *testing.T) {
	claims := 0
	for _, name := range surfaces {
		for seed := range uint64(2) {
			g := must(rules.Definition().New(game.Options{"surface": name, "size": 11}, 0))
			claimant, player := game.NoSeat, New(Levels, seed)
			for g.Turn().Result == nil {
				seat, limits := g.Turn().Seats[0], game.Limits{Nodes: 3000}
				if claimant != game.NoSeat {
					limits.Nodes = 50_000
				}
				a := must(player.Analyse(t.Context(), g.View(seat), limits))
				if a.WinIn > 0 && claimant == game.NoSeat {
					claimant = seat
					claims++
				}
				line := g.Clone()
				for _, action := range a.Line {
					if err := line.Apply(action); err != nil {
						t.Fatalf("%s, %s: line %v: %v", name, g.Position(), a.Line, err)
					}
				}
				if err := g.Apply(a.Action); err != nil {
					t.Fatal(err)
				}
			}
			if winner := g.Turn().Result.Winner; winner != claimant {
				t.Errorf("%s: seat %d claimed a win, but seat %d won %v", name, claimant, winner, g.Record().Actions)
			}
		}
	}
	if claims < len(surfaces) {
		t.Errorf("only %d games were won", claims)
	}
}
