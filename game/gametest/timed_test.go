package gametest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/game/gametest"
)

// vigil has seats join and knock for 100 seconds. Its flaw is named as a toy's is.
type vigil struct {
	flaw           string
	now            int64
	seated, knocks int
}

func (v *vigil) Turn() game.Turn {
	switch {
	case v.flaw == "no timetable":
		return game.Turn{}
	case v.flaw == "out of order":
		return game.Turn{Timetable: &game.Timetable{Now: v.now, Due: v.now, End: 100}}
	case v.now == 100 && v.flaw != "does not end":
		return game.Turn{Result: &game.Result{Reason: "dawn", Winner: game.NoSeat}}
	}
	return game.Turn{Timetable: &game.Timetable{Now: v.now, Due: v.now + 1, End: 100, Seated: v.seated}}
}

func (v *vigil) Check(seat game.Seat, action string) error {
	if !strings.HasSuffix(action, "wait") && !strings.Contains(action, fmt.Sprintf(" %d ", seat)) && v.flaw != "out of turn" {
		return game.Refuse("not_seated", "that is another's action")
	}
	return v.Clone().Apply(action)
}

func (v *vigil) Apply(action string) error {
	var t, seat int64
	_, _ = fmt.Sscan(action, &t, &seat) // what is missing fails the comparisons below
	switch {
	case v.Turn().Result != nil:
		return v.Turn().Allows(game.NoSeat)
	case t < v.now && v.flaw != "run backward":
		return game.Refuse("bad_time", "that is past")
	case action == game.Join(t, game.Seat(v.seated), ""):
		v.seated++
	case action == game.Move(t, game.Seat(seat), "knock"), action == game.Wait(t) && v.flaw == "two waits":
		v.knocks++
	case action != game.Wait(t):
		return game.Refuse("bad_action", "join, knock or wait")
	}
	v.now = min(t, 100)
	return nil
}

func (v *vigil) View(game.Seat) any { return v.knocks }
func (v *vigil) Position() string   { return fmt.Sprint(v.knocks) }
func (v *vigil) Clone() game.State  { return new(*v) }

func TestEachFlawOfATimedGameIsFound(t *testing.T) {
	for _, flaw := range []string{"", "no timetable", "out of order", "does not end", "out of turn", "run backward", "two waits"} {
		d := &game.Definition{
			Name: "vigil", Style: game.Timed,
			Seats: func(game.Options) []string { return []string{"0", "1"} },
			Start: func(game.Options, uint64) (game.State, error) { return &vigil{flaw: flaw}, nil },
		}
		err := gametest.Check(d, gametest.Hooks{Choose: func(any, *game.SplitMix64) string { return "knock" }})
		if (err == nil) != (flaw == "") || !strings.Contains(fmt.Sprint(err), flaw) {
			t.Errorf("flaw %q: got %v", flaw, err)
		}
	}
}
