package lab

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/tiling"
)

func broken(laws Laws) (names []string) {
	for field, v := range reflect.ValueOf(laws).Fields() {
		if !v.Interface().(Verdict).Holds {
			names = append(names, field.Name)
		}
	}
	return names
}

func TestLawsOverOneTurnOfTheCorners(t *testing.T) {
	for _, tt := range []struct {
		field          tiling.Field
		figure, broken string
	}{
		{tiling.Breathe, "fish", ""},
		{tiling.Breathe, "bulge", ""},
		{tiling.Wave, "fish", ""},
		{tiling.Wave, "bulge", "Equal"},
		{tiling.Ripple, "plain", "Equal"},
		{tiling.Wave, "tangle", "Cover Simple"},
	} {
		var names []string
		var joins, pinches float64
		for step := 1; step <= 4*tiling.SplitPeriod; step++ {
			frame, err := Show(Request{tt.field, tt.figure, float64(step) / 4, 0.25})
			if err != nil {
				t.Fatal(err)
			}
			names = append(names, broken(frame.Laws)...)
			joins, pinches = joins+frame.Laws.Changes.Values[0], pinches+frame.Laws.Changes.Values[1]
		}
		slices.Sort(names)
		// Each of the 120 corners opens and closes both ways.
		if got := strings.Join(slices.Compact(names), " "); got != tt.broken || joins != 240 || pinches != 240 {
			t.Errorf("%s, %s: %v joins, %v pinches, and %q broken; want 240, 240 and %q", tt.field, tt.figure, joins, pinches, got, tt.broken)
		}
	}
}

func TestLawsSeeAFaultyDrawing(t *testing.T) {
	for want, spoil := range map[string]func(d tiling.Drawing){
		"Cover Euler Total Equal": func(d tiling.Drawing) { // cells stop short of their neighbours
			for _, outline := range d.Cells {
				outline[1][4].X -= 0.75
			}
		},
		"Identity Cover": func(d tiling.Drawing) { slices.Reverse(d.Cells) },
		"Euler Means":    func(d tiling.Drawing) { d.Cells[0] = append(d.Cells[0][1:], d.Cells[0][0][:5], d.Cells[0][0][4:]) },
	} {
		drawing := Request{Figure: "plain"}.after(0).Draw(segments)
		spoil(drawing)
		o := observe(drawing)
		laws := judge(o, o.cells(), 1)
		laws.Changes.Holds = true
		if got := strings.Join(broken(laws), " "); got != want {
			t.Errorf("%q are broken, want %q", got, want)
		}
	}
}

func TestAJumpToHexagonsIsNoJoin(t *testing.T) {
	r := Request{Field: tiling.Breathe, Figure: "plain"}
	if got := changes(observe(r.after(0).Draw(1)), observe(r.after(3).Draw(1)), 0.1); got.Holds || got.Values[0] != 120 {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyShortWallsThatShrinkAreMarked(t *testing.T) {
	for seconds, want := range map[float64]int{0.3: 0, 5: 0, 5.7: 13 * 11, 6.3: 0, 11.7: 13 * 11} {
		if frame, _ := Show(Request{Field: tiling.Breathe, Figure: "fish", Seconds: seconds}); len(frame.Shrinking) != want {
			t.Errorf("at %v s: %d walls, want %d", seconds, len(frame.Shrinking), want)
		}
	}
}

func TestShowRefuses(t *testing.T) {
	for _, r := range []Request{{"swirl", "fish", 0, 0}, {tiling.Wave, "bird", 0, 0}, {tiling.Wave, "fish", 205, 0}, {tiling.Wave, "fish", 1, -1}} {
		if _, err := Show(r); err == nil || game.AsRefusal(err).Code != "bad_option" {
			t.Errorf("%v: got %v", r, err)
		}
	}
}

func BenchmarkShow(b *testing.B) {
	for b.Loop() {
		if frame, _ := Show(Request{tiling.Wave, "fish", 7, 0.02}); len(broken(frame.Laws)) > 0 {
			b.Fatal("a law is broken")
		}
	}
}
