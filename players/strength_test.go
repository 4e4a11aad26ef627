//go:build !race

// These tests search long on one goroutine, where the race detector has nothing to find.

package players_test

import (
	"fmt"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/sweep"
	"github.com/tabletope/tabletope/players"
)

var surfaces = gomoku.Definition().Options[0].Choices

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	// Moving first is a great advantage, so each level has each colour equally often.
	games := sweep.Of(70, 28)
	for level := 2; level <= len(players.Levels("gomoku")); level++ {
		t.Run(fmt.Sprint(level), func(t *testing.T) {
			wins := 0
			for i := range games {
				seat, levels := i%2, [2]int{level - 1, level - 1}
				levels[seat]++
				p := playLevels(t, surfaces[i/2%len(surfaces)], uint64(i), 30_000, levels[0], levels[1])
				if p.Turn().Result.Winner == game.Seat(seat) {
					wins++
				}
			}
			t.Logf("level %d won %d of %d", level, wins, games)
			if wins*100 < games*70 {
				t.Errorf("want at least 70%%")
			}
		})
	}
}
