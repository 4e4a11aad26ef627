//go:build !race

// These tests search long on one goroutine, where the race detector has nothing to find.

package players_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/sweep"
	"github.com/tabletope/tabletope/players"
)

// The opponent always answers a position the same way, as does a person who
// repeats a winning line. Two seeds can still agree by chance, but seldom.
func TestSeedsPlayDifferentGamesAgainstAFixedOpponent(t *testing.T) {
	for i, tt := range []struct {
		opening         string
		mostPercentSame int
	}{
		{"", 2},
		// These stones leave no symmetry, so games cannot differ as mere mirror images.
		{"h8 i9 h11 g9", 10},
	} {
		for level := 3; level <= len(players.Levels("gomoku")); level++ {
			if sweep.Sampled() && level%2 != i {
				continue // each level has one of the openings
			}
			var common []int // for each pair of games, the moves before they part
			same := 0
			for _, surface := range []string{"plane", "klein"} {
				for seat := range 2 {
					var played [][]string
					for seed := range uint64(10) {
						moves := playFixedOpponent(t, surface, tt.opening, seat, must(players.New(gomoku.Name, level, seed)))
						for _, earlier := range played {
							common = append(common, commonStart(moves, earlier))
							if slices.Equal(moves, earlier) {
								same++
							}
						}
						played = append(played, moves)
					}
				}
			}
			slices.Sort(common)
			t.Logf("level %d after %q: %d of %d pairs are the same game, and nine in ten part by move %d",
				level, tt.opening, same, len(common), common[len(common)*9/10]+1)
			if same*100 > len(common)*tt.mostPercentSame {
				t.Errorf("want at most %d%% the same", tt.mostPercentSame)
			}
		}
	}
}

func playFixedOpponent(t *testing.T, surface, opening string, seat int, player game.Player) []string {
	t.Helper()
	p := must(games.All().Replay(game.Record{Game: gomoku.Name, Options: game.Options{"surface": surface}, Actions: strings.Fields(opening)}))
	var seated [2]game.Player
	seated[seat], seated[1-seat] = player, must(players.New(gomoku.Name, 4, 999))
	must(players.Play(t.Context(), p, game.Limits{Nodes: 10_000}, seated[:]...))
	return p.Record().Actions
}

func commonStart(a, b []string) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
