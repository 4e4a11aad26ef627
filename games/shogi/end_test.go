package shogi_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
)

const shuffle = "2h3h 8b7b 3h2h 7b8b "

var drawn = &game.Result{Reason: "repetition", Winner: game.NoSeat}

func wantResult(t *testing.T, p *shogi.Position, want *game.Result) {
	t.Helper()
	if got := p.Result(); !reflect.DeepEqual(got, want) {
		t.Errorf("%s: the result is %v, want %v", p, got, want)
	}
}

func TestContinuousCheckLoses(t *testing.T) {
	const (
		picture = `
			a . . . . k . . . .
			i K . . . . R . . .`
		chase = "4i5i 5a4a 5i4i 4a5a "
		// The first move of the lull is the one that does not check.
		lull = "4i3i 5a4a 3i4i 4a5a "
		// These begin and end in check, so that the checker moves last.
		chaseInCheck = "5a6a 5i6i 6a5a 6i5i "
		lullInCheck  = "5a6a 5i4i 6a5a 4i5i "
	)
	lost := &game.Result{Reason: "perpetual_check", Winner: shogi.Gote}
	for actions, want := range map[string]*game.Result{
		chase + chase:         nil,
		chase + chase + chase: lost,
		lull + chase + chase:  drawn,
		chase + chase + lull:  drawn,
		"4i5i " + chaseInCheck + chaseInCheck + chaseInCheck: lost,
		"4i5i " + lullInCheck + chaseInCheck + chaseInCheck:  drawn,
	} {
		p := draw(t, "plane", picture, "b -")
		play(t, p, actions)
		wantResult(t, p, want)
	}
}

func TestRepetitionSurvivesExportAndReload(t *testing.T) {
	for _, name := range surfaces {
		actions := strings.Fields(strings.Repeat(shuffle, 3))
		played, err := catalogue.Replay(game.Record{Game: shogi.Name, Options: game.Options{"surface": name}, Actions: actions[:11]})
		if err != nil {
			t.Fatal(err)
		}
		reloaded, err := catalogue.Replay(throughJSON(t, played.Record()))
		if err != nil || reloaded.Turn().Result != nil {
			t.Fatal(err, reloaded.Turn())
		}
		p, err := throughJSON(t, reloaded.View(game.NoSeat).(shogi.View)).Position()
		if err != nil || p.Repeats() != 2 {
			t.Fatalf("%s: the view gives %d repeats (%v)", name, p.Repeats(), err)
		}
		if err := reloaded.Apply(actions[11]); err != nil || !reflect.DeepEqual(reloaded.Turn().Result, drawn) {
			t.Errorf("%s: the fourth occurrence gives %v (%v)", name, reloaded.Turn().Result, err)
		}
	}
}

func throughJSON[T any](t *testing.T, v T) (again T) {
	text, err := json.Marshal(v)
	if err == nil {
		err = json.Unmarshal(text, &again)
	}
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func TestNoRepetitionAcrossAPass(t *testing.T) {
	p := opening(t, "plane")
	play(t, p, shuffle)
	key := p.Key()
	p.Pass()
	if p.ToMove() != shogi.Gote || p.Key() != fromSFEN(t, "plane", p.String()).Key() {
		t.Errorf("a pass gave %s, or the wrong key", p)
	}
	p.Pass()
	if p.Key() != key || p.Repeats() != 0 {
		t.Errorf("after two passes there are %d repeats", p.Repeats())
	}
	if play(t, p, shuffle); p.Repeats() != 1 {
		t.Errorf("since the passes there are %d repeats, want 1", p.Repeats())
	}
	for range 6 {
		p.Unmake()
	}
	play(t, p, shuffle+shuffle)
	wantResult(t, p, drawn)
}

func TestRepeatsAgreeWithCounting(t *testing.T) {
	// Two kings wander, and step back, until the table has grown several times.
	p := draw(t, "plane", `
		a k . . . . . . . .
		i . . . . . . . . K`, "b -")
	random, seen := game.SplitMix64(1), map[string]int{}
	text := func() string { return strings.Join(strings.Fields(p.String())[:3], " ") }
	seen[text()]++
	for range 5000 {
		if moves := p.AppendMoves(nil); random.Below(4) > 0 || p.Setup().MoveNumber == 1 {
			p.Make(moves[random.Below(len(moves))])
			seen[text()]++
		} else {
			seen[text()]--
			p.Unmake()
		}
		if p.Repeats() != seen[text()]-1 {
			t.Fatalf("%s: %d repeats, want %d", p, p.Repeats(), seen[text()]-1)
		}
	}
}

func TestLongestRecordReplays(t *testing.T) {
	// With no capture or drop to cut the history short, a scan of it would take minutes.
	const start = "gggg5/9/9/9/9/9/9/9/5GGGG/9/9/9/9/9/9/9/9/9 b - 1"
	p, random := fromSFEN(t, "klein", start), game.SplitMix64(1)
	record := game.Record{Game: shogi.Name, Options: game.Options{"surface": "klein", "start": start}}
	var moves []shogi.Move
	for len(record.Actions) < game.MaxActions {
		moves = p.AppendMoves(moves[:0])
		if m := moves[random.Below(len(moves))]; p.At(m.To()) == 0 {
			p.Make(m)
			record.Actions = append(record.Actions, p.Board().Action(m))
		}
	}
	played, err := catalogue.Replay(record)
	if err != nil || played.Position() != p.String() {
		t.Fatal("the record replays differently:", err)
	}
}
