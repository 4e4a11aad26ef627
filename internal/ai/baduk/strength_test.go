package baduk

import (
	"flag"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/peer"
)

var (
	gnuGoTime  = flag.Duration("go.time", 500*time.Millisecond, "our time a move against GNU Go")
	gnuGoNodes = flag.Int64("go.playouts", 0, "our most playouts a move against GNU Go")
	gnuGoSize  = flag.Int("go.size", 9, "the size of the board against GNU Go")
)

// BenchmarkAgainstGNUGo plays a game an iteration, changing colours, so run it with -benchtime 50x.
// Both sides capture all dead stones, and our rules count the board. GNU Go may resign.
func BenchmarkAgainstGNUGo(b *testing.B) {
	games, wins := 0, 0
	for b.Loop() {
		games++
		ours := game.Seat(games % 2)
		rival := peer.GNUGo(b, "--level", "10", "--capture-all-dead", "--seed", strconv.Itoa(games))
		rival.NewGame(*gnuGoSize, 7.5)
		p, player := must(baduk.Definition().New(game.Options{"size": *gnuGoSize}, 0)), New(Levels, uint64(games))
		winner := ours
		for action := ""; action != "resign"; {
			if result := p.Turn().Result; result != nil {
				winner = result.Winner
				break
			}
			seat := p.Turn().Seats[0]
			if seat == ours {
				action = must(player.Act(b.Context(), p.View(seat), game.Limits{Time: *gnuGoTime, Nodes: *gnuGoNodes}))
				rival.Play(p.Seats()[seat], action)
			} else if action = rival.Move(p.Seats()[seat]); action == "resign" {
				continue
			}
			if err := p.Apply(action); err != nil {
				b.Fatal(err)
			}
		}
		if winner == ours {
			wins++
		} else {
			b.Logf("lost game %d as %s: %s", games, p.Seats()[ours], strings.Join(p.Record().Actions, " "))
		}
	}
	b.ReportMetric(float64(wins), "wins")
}
