package game_test

import (
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
)

// endless is a game for one seat that accepts any action and never ends.
type endless struct{}

func (endless) Turn() game.Turn               { return game.Turn{Seats: []game.Seat{0}} }
func (endless) Check(game.Seat, string) error { return nil }
func (endless) Apply(string) error            { return nil }
func (endless) View(game.Seat) any            { return nil }
func (endless) Position() string              { return "" }
func (endless) Clone() game.State             { return endless{} }

func playEndless(actions int) (*game.Playthrough, error) {
	catalogue := game.Catalogue{{
		Name:  "endless",
		Seats: func(game.Options) []string { return []string{"solo"} },
		Start: func(game.Options, uint64) (game.State, error) { return endless{}, nil },
	}}
	return catalogue.Replay(game.Record{Game: "endless", Actions: slices.Repeat([]string{"on"}, actions)})
}

// wantNextAction has Check and then Apply meet the refusal with the given code, or none for "".
func wantNextAction(t *testing.T, p *game.Playthrough, want string) {
	t.Helper()
	for i, err := range []error{p.Check(0, "on"), p.Apply("on")} {
		if (err == nil) != (want == "") || err != nil && game.AsRefusal(err).Code != want {
			t.Errorf("%s: err = %v, want the code %q", []string{"Check", "Apply"}[i], err, want)
		}
	}
}

func TestActionsStopAtTheLimit(t *testing.T) {
	p, err := playEndless(game.MaxActions - 1)
	if err != nil {
		t.Fatal(err)
	}
	wantNextAction(t, p, "")
	wantNextAction(t, p, "too_many_actions")
	if n := len(p.Record().Actions); n != game.MaxActions {
		t.Errorf("the record holds %d actions", n)
	}
}

func TestEndingAGameLeavesItsCloneInPlay(t *testing.T) {
	p, err := playEndless(1)
	if err != nil {
		t.Fatal(err)
	}
	clone := p.Clone().(*game.Playthrough)
	if err := p.End(game.Result{Reason: game.Agreement, Winner: game.NoSeat}); err != nil {
		t.Fatal(err)
	}
	wantNextAction(t, p, "game_over")
	wantNextAction(t, clone, "")
}
