package games_test

import (
	"fmt"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/game/gametest"
	"github.com/tabletope/tabletope/games"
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
		if err := gametest.Check(d, gametest.Hooks{}); err != nil {
			t.Error(err)
		}
	}
}
