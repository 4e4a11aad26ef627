package players_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/kifu"
	"github.com/tabletope/tabletope/internal/review"
	"github.com/tabletope/tabletope/internal/review/searched"
	"github.com/tabletope/tabletope/players"
)

var peoplesGames = flag.String("people", "", "a `pattern` for files of one game, played by people")

// BenchmarkErrsAsPeopleDo puts the weak levels where a person went wrong, and reports how often
// they make the very same move, and how often a random mover would. Run it with -benchtime 1x.
func BenchmarkErrsAsPeopleDo(b *testing.B) {
	const weakLevels, seeds = 3, 4
	if *peoplesGames == "" {
		b.Skip("give -people")
	}
	var random sample
	var repeated [weakLevels]sample
	for _, name := range must(filepath.Glob(*peoplesGames)) {
		for _, record := range recordsIn(b, name) {
			for _, fault := range faultsOf(b, record) {
				before := record
				before.Actions, before.Ending = record.Actions[:fault.Turn], nil
				p := must(games.All().Replay(before))
				random = append(random, 1/float64(len(p.View(fault.Seat).(game.Lister).LegalActions())))
				for i := range repeated {
					share := 0.0
					for seed := range uint64(seeds) {
						player := must(players.New(record.Game, i+1, seed))
						if must(player.Act(b.Context(), p.View(fault.Seat), game.Limits{Nodes: 10_000})) == fault.Played {
							share += 1.0 / seeds
						}
					}
					repeated[i] = append(repeated[i], share)
				}
			}
		}
	}
	b.ReportMetric(float64(len(random)), "faults")
	random.reportPercent(b, "random")
	for i, shares := range repeated {
		shares.reportPercent(b, fmt.Sprint("level", i+1))
	}
}

func recordsIn(tb testing.TB, name string) (records []game.Record) {
	tb.Helper()
	for found, err := range kifu.Read(bytes.NewReader(must(os.ReadFile(name))), kifu.Source{Name: name}) {
		if err != nil {
			tb.Fatalf("%s: %v", name, err)
		}
		records = append(records, found.Record)
	}
	return records
}

// faultsOf reviews a game with about a fifth of the usual work.
func faultsOf(tb testing.TB, record game.Record) []review.Fault {
	tb.Helper()
	nodes := map[string]int64{"gomoku": 8000, "chess": 3000, "shogi": 3000, "go": 100}[record.Game]
	played := must(games.All().Replay(record))
	r := must(review.New(must(searched.New(played, nodes)), played))
	for !r.Done() {
		if err := r.Step(tb.Context()); err != nil {
			tb.Fatal(err)
		}
	}
	return r.Report().Faults
}
