//go:build !race

// These tests search long on one goroutine, where the race detector has nothing to find.

package players_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/players"
)

var gamesOfMen = []*game.Definition{chess.Definition(), shogi.Definition()}

// playMen plays up to so many plies between two levels. Shogi has no move limit of its own.
func playMen(tb testing.TB, d *game.Definition, surface string, seed uint64, nodes int64, plies int, levels [2]int) *game.Playthrough {
	tb.Helper()
	p := must(d.New(game.Options{"surface": surface}, seed))
	var seated [2]game.Player
	for seat, level := range levels {
		seated[seat] = must(players.New(d.Name, level, players.SeatSeed(seed, game.Seat(seat))))
	}
	for ply := 0; ply < plies && p.Turn().Result == nil; ply++ {
		seat := p.Turn().Seats[0]
		if err := p.Apply(must(seated[seat].Act(tb.Context(), p.View(seat), game.Limits{Nodes: nodes}))); err != nil {
			tb.Fatalf("%s on %s, seed %d: %v", d.Name, surface, seed, err)
		}
	}
	return p
}

// climb plays a level against the one below, taking the seats and then the surfaces in turn.
// A game that outlasts 400 plies counts as a draw.
func climb(tb testing.TB, d *game.Definition, level, games int, nodes int64) (t tally) {
	tb.Helper()
	boards := d.Options[0].Choices
	for i := range games {
		seat, levels := game.Seat(i%2), [2]int{level - 1, level - 1}
		levels[seat]++
		switch result := playMen(tb, d, boards[i/2%len(boards)], uint64(i), nodes, 400, levels).Turn().Result; {
		case result == nil || result.Winner == game.NoSeat:
			t.draws++
		case result.Winner == seat:
			t.wins++
		default:
			t.losses++
		}
	}
	return t
}

// The two levels above these take too long for a test, and are left to BenchmarkLevelsOfMen.
func TestLowLevelsOfMenBeatTheOneBelow(t *testing.T) {
	for _, d := range gamesOfMen {
		for level := 2; level <= 3; level++ {
			result := climb(t, d, level, 2*len(d.Options[0].Choices), 2000)
			if t.Logf("%s, level %d: %v", d.Name, level, result); result.wins < 2*(result.draws+result.losses) {
				t.Error("want two games in three won")
			}
		}
	}
}

func TestSeedsDecideTheOpeningOfMen(t *testing.T) {
	const seeds, plies = 4, 10
	for _, d := range gamesOfMen {
		for level := 1; level <= len(players.Levels(d.Name)); level++ {
			opening := func(seed uint64) []string {
				return playMen(t, d, "plane", seed, 1000, plies, [2]int{level, level}).Record().Actions
			}
			var seen [][]string
			for seed := range uint64(seeds) {
				moves := opening(seed)
				if slices.ContainsFunc(seen, func(other []string) bool { return slices.Equal(moves, other) }) {
					t.Errorf("%s, level %d: two seeds both gave %v", d.Name, level, moves)
				}
				seen = append(seen, moves)
			}
			if again := opening(0); !slices.Equal(again, seen[0]) {
				t.Errorf("%s, level %d: one seed gave %v and %v", d.Name, level, seen[0], again)
			}
		}
	}
}

// BenchmarkLevelsOfMen plays 24 games a level, whatever b.N is, so run it with -benchtime 1x.
// Level 5 is held to 150,000 nodes a move, so the results are the same on every machine.
func BenchmarkLevelsOfMen(b *testing.B) {
	for _, d := range gamesOfMen {
		for level := 2; level <= len(players.Levels(d.Name)); level++ {
			b.Run(fmt.Sprintf("%s/%d", d.Name, level), func(b *testing.B) {
				var result tally
				for b.Loop() {
					result = climb(b, d, level, 24, 150_000)
				}
				b.ReportMetric(float64(result.wins), "wins")
				b.ReportMetric(float64(result.draws), "draws")
				b.ReportMetric(float64(result.losses), "losses")
			})
		}
	}
}
