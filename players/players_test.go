package players_test

import (
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/players"
)

func TestNewRefuses(t *testing.T) {
	for _, tt := range []struct {
		game  string
		level int
		code  string
	}{{"gomoku", 0, "bad_level"}, {"gomoku", 6, "bad_level"}, {"ludo", 1, "unknown_game"}} {
		player, err := players.New(tt.game, tt.level, 0)
		if player != nil || err == nil || game.AsRefusal(err).Code != tt.code {
			t.Errorf("New(%q, %d) = %v, %v; want the code %s", tt.game, tt.level, player, err, tt.code)
		}
	}
}

func TestEveryGameHasEveryLevel(t *testing.T) {
	for _, definition := range games.All() {
		for level := 1; level <= len(players.Levels(definition.Name)); level++ {
			p := must(definition.New(nil, 0))
			seat := p.Turn().Seats[0]
			action := must(must(players.New(definition.Name, level, 0)).Act(t.Context(), p.View(seat), game.Limits{Nodes: 100}))
			if err := p.Check(seat, action); err != nil {
				t.Errorf("%s, level %d: %v", definition.Name, level, err)
			}
		}
	}
}
