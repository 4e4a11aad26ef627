package game_test

import (
	"errors"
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

func TestClonesShareTheirPastAndNotTheirFuture(t *testing.T) {
	p, err := playEndless(10_000)
	if err != nil {
		t.Fatal(err)
	}
	var clone game.State
	if allocations := testing.AllocsPerRun(10, func() { clone = p.Clone() }); allocations > 1 {
		t.Errorf("a clone takes %v allocations, want 1", allocations)
	}
	if err := errors.Join(p.Apply("left"), clone.Apply("right"), clone.Apply("again")); err != nil {
		t.Fatal(err)
	}
	for play, want := range map[game.State][]string{p: {"on", "left"}, clone: {"on", "right", "again"}} {
		if got := play.(*game.Playthrough).Record().Actions[9999:]; !slices.Equal(got, want) {
			t.Errorf("the record ends with %q, want %q", got, want)
		}
	}
}
