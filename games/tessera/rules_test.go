package tessera_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
)

func replay(t *testing.T, mode tessera.Mode, actions string) *tessera.Position {
	t.Helper()
	p, err := tessera.Replay(game.Record{Game: tessera.Name, Options: game.Options{"mode": string(mode)}, Seed: 1, Actions: strings.Fields(actions)})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestDailySeed(t *testing.T) {
	if got := tessera.DailySeed(2026, 10, 16); got != 2229105324272358 {
		t.Errorf("got %d", got)
	}
}

func TestTheFrontGoesRoundTheRing(t *testing.T) {
	for actions, want := range map[string]string{
		"F35":  `++++++++++++++++++++++++`,
		"F36":  `/+++++++++++++++++++++++`,
		"F54":  `/////////////+++++++++++`,
		"F70":  `////////////////////////`,
		"F75":  `+++/////////////////////`,
		"F126": `\\\\\\\\\\\\\+++++++++++`,
	} {
		var got []byte
		for _, column := range replay(t, tessera.Front, actions).View().Columns {
			got = append(got, `\+/`[column.Split-tessera.Down])
		}
		if string(got) != want {
			t.Errorf("after %s the corners are %s, want %s", actions, got, want)
		}
	}
}

func TestFront(t *testing.T) {
	// Straight on, the head is at x = 6 + tick, in row 5. Column x changes 3x/2 ticks after column 0.
	for _, tt := range []struct{ name, actions, want string }{
		{"ahead of the front, a turn is square", "F36 L", "moves=N,E,E"},
		{"behind it, a turn takes the diagonal", "F42 L", "moves=NE,E,E"},
		// Columns 12 to 16 open at ticks 54, 55, 57, 58 and 60, and the head would cross them at 54 to 58.
		{"a diagonal rides the front", "F53 L F", "moves=NE,NE,E"},
		{"and falls, uncut, when it outruns it", "F53 L F2", "cuts=0 dropped=0 grow=0 draws=1 moves=E,NE,NE"},
		// The head goes north at x = 6, and at tick 79 crosses a corner of column 7, which closes at 82.
		{"a joint outlasts the pinch of column 0", "F71 L L F5 R L F", "tick=81 shape=square end=- score=0 longest=4 cuts=0"},
		{"and is cut when its own corner closes", "F71 L L F5 R L F2", "tick=82 shape=square end=- score=0 longest=4 cuts=1 dropped=1"},
	} {
		if got := replay(t, tessera.Front, tt.actions).String(); !strings.Contains(got, tt.want) {
			t.Errorf("%s: got %s, want %s", tt.name, got, tt.want)
		}
	}
}

func TestViewWarnsOfACut(t *testing.T) {
	v := replay(t, tessera.Whole, "F68 L R F").View()
	want := tessera.Clock{Next: tessera.Square, ChangeIn: 1, Hold: 36, Danger: true}
	column := tessera.Column{Split: tessera.Up, Next: tessera.Square, ChangeIn: 1}
	if !slices.Equal(v.Joints, []int{0, 0, 1}) || v.Clock != want || v.Columns[9] != column {
		t.Errorf("joints %v, clock %+v, column %+v", v.Joints, v.Clock, v.Columns[9])
	}
}

func TestARunPastTheEndChangesNothing(t *testing.T) {
	played, _ := tessera.Definition().New(nil, 1)
	before := played.Position()
	if err := played.Apply("F100001"); game.AsRefusal(err).Code != "past_end" || played.Position() != before {
		t.Errorf("got %v, and %s", err, played.Position())
	}
}

func TestTickAllocatesNothing(t *testing.T) {
	start := replay(t, tessera.Whole, "F68 L R F")
	var p tessera.Position
	allocations := testing.AllocsPerRun(4, func() {
		p = *start
		for i := range 3000 {
			p.Tick(tessera.Input("FFFFFFFFFFFFFLFFR"[i%17]))
		}
	})
	if f := p.Figures(); allocations != 0 || f.Cuts == 0 || f.Score < 5 {
		t.Errorf("%v allocations in a run of %+v, which should cut and eat", allocations, f)
	}
}

func TestActionsMergeStraightRuns(t *testing.T) {
	if got := strings.Join(tessera.Actions([]tessera.Input("FLLFFFRFF")), " "); got != "F L L F3 R F2" {
		t.Errorf("got %s", got)
	}
}

func FuzzInputs(f *testing.F) {
	for _, seed := range []string{"F68 L R F2", "F F1", "F0", "F01", "F+1", "F-1", "F1000000", "F999999", "L2", "f", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		inputs, err := tessera.Inputs(strings.Split(text, " "))
		if err != nil {
			return
		}
		if again, err := tessera.Inputs(tessera.Actions(inputs)); err != nil || !slices.Equal(again, inputs) || len(inputs) > tessera.MaxTicks {
			t.Errorf("%q does not survive writing: %v", text, err)
		}
	})
}

func BenchmarkLongestReplay(b *testing.B) {
	for b.Loop() {
		if p, err := tessera.Replay(game.Record{Game: tessera.Name, Seed: 1, Actions: []string{"F100000"}}); err != nil || p.End() != tessera.Limit {
			b.Fatal(err)
		}
	}
}
