package minpentai_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
)

// story writes each glider's move and each event of the frames after the first.
func story(frames []minpentai.Frame) string {
	var words []string
	for _, frame := range frames[1:] {
		for _, g := range frame.Gliders {
			words = append(words, fmt.Sprintf("%d>%d%s", g.From.X, g.X, map[bool]string{true: "!"}[g.Gone]))
		}
		for _, event := range frame.Events {
			words = append(words, fmt.Sprint(event.Kind, event.X))
		}
	}
	return strings.Join(words, " ")
}

// Everything happens on the top row, of which Cyan sees columns 0 to 4.
func TestWhatCyanSeesHappen(t *testing.T) {
	for _, tt := range []struct{ why, cyan, amber, want string }{
		{"a glider leaves the light", "G3,0:E", "S9,9", "3>4 4>5!"},
		{"its clash in the dark looks the same", "G3,0:E", "G7,0:W", "3>4 4>5!"},
		{"so does its hit on a tower", "G3,0:E", "T5,0", "3>4 4>5!"},
		{"and its breaking a square there", "G3,0:E", "X5,0", "3>4 4>5!"},
		{"or with another glider's help", "G4,0:E", "S5,0;G6,0:W", "4>5!"},
		{"and a swap across the edge of the light", "G4,0:E", "G5,0:W", "4>5!"},
		{"a clash in the light", "G3,0:E", "G5,0:W", "3>4! 5>4! clash4"},
		{"a bounce off something unseen", "G4,0:E", "S5,0", "4>4 bounce4 4>3 3>2"},
		{"a crack in the light", "G2,0:E", "S3,0", "2>2 bounce2 crack3 2>1 1>0"},
		{"its own square breaks in the dark", "X9,0", "G10,0:W", "break9"},
		{"its own tower falls, and takes the light with it", "T9,0", "G10,0:W", "10>9! destroy9"},
	} {
		p := parse("rule=diag C=T1,2;" + tt.cyan + " A=T13,7;" + tt.amber)
		if got := story(p.Watch(minpentai.Cyan, 3)); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.why, got, tt.want)
		}
	}
}

func TestCancelledPlacementsAreSeen(t *testing.T) {
	match := play(parse("rule=diag C=T4,0 A=T10,0").State(), "T7,0", "S7,0")
	for seat, want := range map[game.Seat]string{0: `[{"kind":"cancel","x":7,"y":0}]`, game.NoSeat: "null"} {
		if got := encode(viewOf(match, seat).Run[0].Events); got != want {
			t.Errorf("seat %d: events %s, want %s", seat, got, want)
		}
	}
}

func TestFramesEndInTheViewAndMatchTheReplay(t *testing.T) {
	for match := range randomTurns(1) {
		record := match.Record()
		if len(record.Actions) == 0 {
			continue
		}
		seat := game.Seat(len(record.Actions) / len(match.Seats()) % len(match.Seats()))
		v := viewOf(match, seat)
		var last minpentai.Frame
		for _, frame := range v.Run {
			last.Step, last.Gliders = frame.Step, frame.Gliders
			keep(&last.Standing, frame.Standing)
			keep(&last.Marks, frame.Marks)
			keep(&last.Sight, frame.Sight)
			keep(&last.Out, frame.Out)
		}
		shown := map[string]int{}
		for _, piece := range last.Standing {
			shown[encode(piece)]++
		}
		for _, g := range last.Gliders {
			if !g.Gone {
				shown[encode(glider(g.Seat, g.X, g.Y, g.Heading))]++
			}
		}
		want := map[string]int{}
		for _, piece := range v.Pieces {
			want[encode(piece)]++
		}
		if encode([]any{last.Step, shown, last.Marks, last.Sight, last.Out}) != encode([]any{v.Step, want, v.Marks, v.Sight, v.Out}) {
			t.Fatalf("%v: the frames of seat %d end in %s", record, seat, encode(last))
		}
		if v.Step > 3*v.Interval {
			continue // a replay films every run, so late ones cost much and add little
		}
		if runs := must(minpentai.Replay(record, seat)); len(runs) != v.Step/v.Interval || encode(runs[len(runs)-1]) != encode(v.Run) {
			t.Fatalf("%v: seat %d is replayed otherwise", record, seat)
		}
	}
}

func keep[T any](kept *[]T, changed []T) {
	if changed != nil {
		*kept = changed
	}
}
