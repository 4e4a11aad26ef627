package roster

import (
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/players"
)

func value[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestOpeningsAreSeededAndEven(t *testing.T) {
	for _, record := range []game.Record{
		{Game: "gomoku", Options: game.Options{"surface": "klein"}},
		{Game: "chess"},
		{Game: "shogi"},
		{Game: "go", Options: game.Options{"size": 7}},
	} {
		r := value(For(value(games.All().Find(record.Game)), DefaultSettings()))
		r.opening.nodes /= 5
		opening := value(r.Openings(record.Options))
		record.Actions = value(opening(t.Context(), 1))
		if len(record.Actions) != r.opening.plies || !slices.Equal(value(opening(t.Context(), 1)), record.Actions) ||
			slices.Equal(value(opening(t.Context(), 2)), record.Actions) {
			t.Errorf("%s: the seed does not choose %v", record.Game, record.Actions)
		}
		view := value(games.All().Replay(record)).View(game.NoSeat)
		verdict := value(value(players.NewAnalyser(record.Game, 1)).Analyse(t.Context(), view, game.Limits{Nodes: r.opening.nodes}))
		if max(verdict.Score, -verdict.Score) > 2*r.opening.margin {
			t.Errorf("%s: %v scores %d", record.Game, record.Actions, verdict.Score)
		}
	}
}
