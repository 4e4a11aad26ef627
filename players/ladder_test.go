//go:build !race

// The ladder is climbed on one goroutine, where the race detector has nothing to find.

package players_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	minpentaiai "github.com/tabletope/tabletope/internal/ai/minpentai"
	"github.com/tabletope/tabletope/internal/sweep"
	"github.com/tabletope/tabletope/players"
)

type tally struct{ wins, draws, losses int }

func (t tally) String() string { return fmt.Sprintf("%d-%d-%d", t.wins, t.draws, t.losses) }

// duel plays n matches in each seat: seeds from 1 as Amber, and from 10001 as Cyan.
func duel(build string, n uint64, limits game.Limits, player, opponent players.Maker) (t tally) {
	count := func(seat game.Seat, seed uint64, makers ...players.Maker) {
		switch playRungs(game.Options{"build": build}, seed, limits, makers...).Turn().Result.Winner {
		case seat:
			t.wins++
		case game.NoSeat:
			t.draws++
		default:
			t.losses++
		}
	}
	for i := range n {
		count(minpentai.Amber, 1+i, opponent, player)
		count(minpentai.Cyan, 10_001+i, player, opponent)
	}
	return t
}

func TestEachRungBeatsEveryLowerOne(t *testing.T) {
	names := players.Levels(minpentai.Name)
	for _, build := range []string{"one", "free"} {
		for level := blocker; level <= seer; level++ {
			for lower := rival; lower < level; lower++ {
				n := uint64(50)
				// Even at a glance Seer is slow, and only Planner comes close to it.
				if level == seer && lower < planner {
					n = sweep.Of[uint64](10, 3)
				} else if level == seer {
					n = sweep.Of[uint64](50, 12)
				}
				result := duel(build, n, glance, rung(level), rung(lower))
				t.Logf("build %s: %s against %s: %v", build, names[level-1], names[lower-1], result)
				if result.wins <= result.losses {
					t.Errorf("build %s: %s does not beat %s", build, names[level-1], names[lower-1])
				}
			}
		}
	}
}

// Balanced exists because in Classic, building at the back can hardly lose.
func TestOnlyBalancedPunishesHoarding(t *testing.T) {
	classic, balanced := duel("free", 50, glance, newHoarder, rung(planner)), duel("one", 50, glance, newHoarder, rung(planner))
	t.Logf("a hoarder against planner: %v in Classic, %v in Balanced", classic, balanced)
	if classic.draws < 90 || balanced.losses < 40 || balanced.wins > 0 {
		t.Error("want nearly all draws in Classic, and in Balanced many losses and no win")
	}
}

// In Classic, whoever guards against shots that never come falls behind for good.
func TestSeerKeepsUpWithAHoarder(t *testing.T) {
	if result := duel("free", 10, glance, rung(seer), newHoarder); result.losses > 4 {
		t.Errorf("%v, want at most one match in five lost", result)
	}
}

// The page makes a new player for every turn, and must get the Seer that is measured.
func TestSeerKeepsNothingFromOtherMatches(t *testing.T) {
	used := minpentaiai.New(seer, 0)
	reused := func(seed uint64) (game.Player, error) { used.Reseed(seed); return used, nil }
	for seed, others := range map[uint64]int{1: 1, 2: 1, 3: 3} {
		options := game.Options{"draw": "six", "board": []string{"standard", "large", "four"}[seed-1]}
		actions := func(first players.Maker) []string {
			makers := append([]players.Maker{first}, slices.Repeat([]players.Maker{rung(opportunist)}, others)...)
			return playRungs(options, seed, glance, makers...).Record().Actions
		}
		if fresh, again := actions(rung(seer)), actions(reused); !slices.Equal(fresh, again) {
			t.Errorf("%v: a new Seer plays %q, and a used one %q", options, fresh, again)
		}
	}
}

// BenchmarkSeerAgainst plays 400 matches at full strength, whatever b.N is, so run it with -benchtime 1x.
func BenchmarkSeerAgainst(b *testing.B) {
	for _, opponent := range []struct {
		name  string
		maker players.Maker
	}{{"planner", rung(planner)}, {"opportunist", rung(opportunist)}, {"hoarder", newHoarder}} {
		for _, build := range []string{"one", "free"} {
			b.Run(opponent.name+"/"+build, func(b *testing.B) {
				const matches = 400
				var result tally
				for b.Loop() {
					result = duel(build, matches/2, game.Limits{}, rung(seer), opponent.maker)
				}
				b.Log(result)
				b.ReportMetric(100*(float64(result.wins)+float64(result.draws)/2)/matches, "%score")
			})
		}
	}
}
