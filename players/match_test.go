package players_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/players"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// playLevels plays one game of gomoku on 15 by 15.
func playLevels(t *testing.T, surface string, seed uint64, nodes int64, black, white int) *game.Playthrough {
	t.Helper()
	p := must(gomoku.Definition().New(game.Options{"surface": surface}, seed))
	_, err := players.Play(t.Context(), p, game.Limits{Nodes: nodes},
		must(players.New(gomoku.Name, black, 2*seed)), must(players.New(gomoku.Name, white, 2*seed+1)))
	if err != nil {
		t.Fatalf("%s, seed %d: %v", surface, seed, err)
	}
	return p
}

func TestSeedsDecideTheGame(t *testing.T) {
	for level := 1; level <= len(players.Levels(gomoku.Name)); level++ {
		actions := func(seed uint64) []string { return playLevels(t, "klein", seed, 1000, level, level).Record().Actions }
		if first, again := actions(1), actions(1); !slices.Equal(first, again) {
			t.Errorf("level %d: one seed gave %v and %v", level, first, again)
		}
		if first, second := actions(1), actions(2); slices.Equal(first, second) {
			t.Errorf("level %d: two seeds both gave %v", level, first)
		}
	}
}

// stubborn always plays the same action.
type stubborn string

func (s stubborn) Act(context.Context, any, game.Limits) (string, error) { return string(s), nil }

func TestPlayStopsAtAFault(t *testing.T) {
	p := must(gomoku.Definition().New(nil, 0))
	_, err := players.Play(t.Context(), p, game.Limits{}, stubborn("h8"))
	if code := game.AsRefusal(err).Code; code != "bad_players" {
		t.Errorf("one player for two seats: code = %s", code)
	}
	_, err = players.Play(t.Context(), p, game.Limits{}, stubborn("h8"), stubborn("h8"))
	if code := game.AsRefusal(err).Code; code != "occupied" || len(p.Record().Actions) != 1 {
		t.Errorf("an illegal action: code = %s after %v", code, p.Record().Actions)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	computer := must(players.New(gomoku.Name, 1, 0))
	if _, err := players.Play(ctx, p, game.Limits{}, computer, computer); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: err = %v", err)
	}
}
