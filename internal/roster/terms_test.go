package roster

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/entrant"
	"github.com/tabletope/tabletope/internal/outside"
)

func TestTerms(t *testing.T) {
	got, rest, err := readTerms([]string{"Protocol=UCI", "time=5ms", "nodes=7", "clock=1m+2s", "threads=2", "name=A=B", "option.Skill Level=3", "./fish", "time=1s"})
	want := terms{
		protocol: "uci", alias: "A=B", threads: 2, options: []outside.Option{{Name: "Skill Level", Value: "3"}},
		limits: outside.Limits{Time: 5 * time.Millisecond, Nodes: 7, Clock: outside.Clock{Main: time.Minute, Increment: 2 * time.Second}},
	}
	if err != nil || !reflect.DeepEqual(got, want) || !slices.Equal(rest, []string{"./fish", "time=1s"}) {
		t.Errorf("got %+v, %q, %v", got, rest, err)
	}
}

// An entrant's name must name it again.
func FuzzFind(f *testing.F) {
	for _, text := range []string{"5", "TIME=1s threads=2 Unaided", "'name=my bot' clock=1s+1ms go", "protocol=uci 'option.A B=c' go", "nodes=0 1"} {
		f.Add(text)
	}
	r, err := For(chess.Definition(), DefaultSettings())
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text string) {
		found, err := r.Find(text)
		if err != nil || len(text) > 500 { // quoting may take a longer one over the limit
			return
		}
		if again, err := r.Find(found.Name); err != nil || again.Name != found.Name || again.Alias != found.Alias {
			t.Errorf("%q is called %q, and that %q: %v", text, found.Name, again.Name, err)
		}
	})
}

// dawdler takes as long as its view says, and notes its limits.
type dawdler struct{ given []game.Limits }

func (d *dawdler) Act(ctx context.Context, view any, limits game.Limits) (string, error) {
	d.given = append(d.given, limits)
	select {
	case <-time.After(view.(time.Duration)):
		return "move", nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func TestClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var d dawdler
		player := limit(&d, outside.Limits{Nodes: 9, Clock: outside.Clock{Main: 30 * time.Second, Increment: 4 * time.Second}}, 2)
		// The first move is free. The next two leave 15 s and then, within the grace, only the increment.
		for _, took := range []time.Duration{time.Minute, 19 * time.Second, 15*time.Second + grace/2} {
			if _, err := player.Act(t.Context(), took, game.Limits{}); err != nil {
				t.Fatalf("after %v: %v", took, err)
			}
		}
		_, err := player.Act(t.Context(), 5*time.Second, game.Limits{})
		if !errors.Is(err, context.DeadlineExceeded) || !strings.Contains(err.Error(), "clock ran out; it had 4s") {
			t.Error(err)
		}
		for i, share := range []time.Duration{4000, 4000, 3500, 2000} {
			if want := (game.Limits{Time: share * time.Millisecond, Nodes: 9, Threads: 2}); d.given[i] != want {
				t.Errorf("move %d was given %+v, want %+v", i, d.given[i], want)
			}
		}
	})
}

func TestOwnLimitsReplaceTheSettings(t *testing.T) {
	for _, tt := range []struct {
		settings Settings
		terms    terms
		want     game.Limits
	}{
		{Settings{}, terms{threads: 2}, game.Limits{Nodes: 100_000, Threads: 2}},
		{Settings{Time: time.Second}, terms{}, game.Limits{Time: time.Second}},
		{Settings{Time: time.Second}, terms{limits: outside.Limits{Nodes: 5}}, game.Limits{Nodes: 5}},
	} {
		var d dawdler
		r := Roster{settings: tt.settings, particulars: chessParticulars}
		sitter, err := r.level("", tt.terms, func(uint64) (game.Player, error) { return &d, nil }).Sit(entrant.Seating{})
		if err == nil {
			_, err = sitter.Act(t.Context(), time.Duration(0), game.Limits{})
		}
		if err != nil || d.given[0] != tt.want {
			t.Errorf("got %+v, want %+v: %v", d.given, tt.want, err)
		}
	}
}
