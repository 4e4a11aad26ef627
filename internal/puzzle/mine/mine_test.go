package mine_test

import (
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/puzzle/mine"
	"github.com/tabletope/tabletope/surface"
)

func TestGamesPlayedAtOnceGiveProvedPuzzlesWithinTheQuota(t *testing.T) {
	games, settings, told := game.Catalogue{gomoku.Definition()}, mine.Settings{Seed: 1, Each: 1, Games: 6, Nodes: 20_000}, 0
	found, played, err := mine.Board{Game: games[0], Surface: surface.Klein}.Mine(t.Context(), settings, func(found int) { told = found })
	if err != nil || played != settings.Games || len(found) == 0 || told != len(found) {
		t.Fatalf("%d found and %d told of in %d games: %v", len(found), told, played, err)
	}
	grades := map[int]int{}
	for _, p := range found {
		if grades[p.Grade]++; grades[p.Grade] > settings.Each {
			t.Errorf("%s is one too many of grade %d", p.ID, p.Grade)
		}
		if err := p.Verify(games); err != nil {
			t.Errorf("%s: %v", p.ID, err)
		}
	}
}
