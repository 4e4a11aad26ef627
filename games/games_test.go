package games_test

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/game/gametest"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/sweep"
)

func ExampleAll() {
	p, _ := games.All().Replay(game.Record{Game: "gomoku", Actions: []string{"h8", "i9"}})
	fmt.Println(p.Position())
	// Output: h8;i9;b
}

func TestEveryOpenGameKeepsTheContract(t *testing.T) {
	for _, d := range games.All() {
		if d.Policy.Secret {
			continue // only its own package can disguise its secrets, so it is checked there
		}
		if d.Name == baduk.Name && sweep.Sampled() {
			d = eachBoardOnce(*d)
		}
		t.Run(d.Name, func(t *testing.T) {
			if err := gametest.Check(d, gametest.Hooks{}); err != nil {
				t.Error(err)
			}
		})
	}
}

// eachBoardOnce makes Go refuse, and so the kit pass over, options that bring no new board and no new way to count.
func eachBoardOnce(d game.Definition) *game.Definition {
	start, firstWith := d.Start, map[[2]any]string{}
	d.Start = func(o game.Options, seed uint64) (game.State, error) {
		terms, novel := fmt.Sprint(o), false
		for _, pair := range [][2]any{{o["surface"], o["size"]}, {o["scoring"], o["komi"]}} {
			firstWith[pair] = cmp.Or(firstWith[pair], terms)
			novel = novel || firstWith[pair] == terms
		}
		if !novel {
			return nil, game.Refuse("bad_option", "it is not in the sample")
		}
		return start(o, seed)
	}
	return &d
}
