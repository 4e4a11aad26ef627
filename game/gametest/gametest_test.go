package gametest_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/game/gametest"
	"github.com/tabletope/tabletope/games/gomoku"
)

func ExampleCheck() {
	small := gomoku.Definition()
	small.Options[1] = game.Option{Name: "size", Default: 6, Min: 5, Max: 7}
	fmt.Println(gametest.Check(small, gametest.Hooks{}))
	// Output: <nil>
}

// toy has two seats call at once, three times, over a hidden number. Its flaw
// is named by the words with which the kit should report it.
type toy struct {
	flaw          string
	calls         []string
	secret, noise int
}

type toyView struct {
	Calls []string
	Hint  int
}

type listingView struct{ toyView }

func (listingView) LegalActions() []string { return []string{"heads", "tails", "edge"} }

func (s *toy) Turn() game.Turn {
	if len(s.calls) == 6 {
		return game.Turn{Result: &game.Result{Reason: "done", Winner: game.NoSeat}}
	}
	return game.Turn{Seats: []game.Seat{0, 1}[len(s.calls)%2:]}
}

func (s *toy) Check(seat game.Seat, action string) error {
	switch {
	case s.flaw == "out of turn" && action == "heads":
		return nil
	case action == "heads", action == "tails":
		return s.Turn().Allows(seat)
	case s.flaw == "panic":
		_ = action[0]
	case s.flaw == "no code":
		return errors.New("no")
	}
	return game.Refuse("bad_action", "call heads or tails")
}

func (s *toy) Apply(action string) error {
	if s.flaw == "after the end" && s.Turn().Result != nil {
		return nil
	}
	if err := s.Check(1, action); err != nil && s.flaw != "Apply disagree" {
		if s.flaw == "refusal changed" {
			s.noise++
		}
		return err
	}
	s.calls = append(s.calls, action)
	return nil
}

func (s *toy) View(game.Seat) any {
	settled := s.calls[:len(s.calls)/2*2]
	v := toyView{Calls: slices.Clone(settled)}
	switch s.flaw {
	case "pending action":
		v.Calls = slices.Clone(s.calls)
	case "view shares":
		v.Calls = settled
	case "leaks":
		v.Hint = s.secret
	case "Check disagree":
		return listingView{v}
	}
	return v
}

func (s *toy) Position() string { return fmt.Sprint(s.calls, s.secret, s.noise) }

func (s *toy) Clone() game.State {
	switch s.flaw {
	case "clone shares":
		return s
	case "shares memory": // only through the spare capacity of calls
		return new(*s)
	}
	return &toy{s.flaw, slices.Clone(s.calls), s.secret, s.noise}
}

func TestEachFlawIsFound(t *testing.T) {
	for _, flaw := range []string{
		"", "panic", "no code", "Apply disagree", "Check disagree", "refusal changed", "view shares",
		"clone shares", "shares memory", "leaks", "replays differently", "out of turn", "after the end",
		"Hooks.Disguise", "Hooks.Choose", "changed nothing", "pending action",
	} {
		starts := 0
		d := &game.Definition{
			Name: "toy", Style: game.Simultaneous, Policy: game.Policy{Secret: true},
			Seats: func(game.Options) []string { return []string{"left", "right"} },
			Start: func(game.Options, uint64) (game.State, error) {
				if flaw == "replays differently" {
					starts++
				}
				return &toy{flaw: flaw, calls: make([]string, 0, 6), secret: starts}, nil
			},
		}
		hooks := gametest.Hooks{
			Choose:   func(_ any, random *game.SplitMix64) string { return []string{"heads", "tails"}[random.Below(2)] },
			Disguise: func(s game.State, _ game.Seat, _ *game.SplitMix64) { s.(*toy).secret++ },
		}
		switch flaw {
		case "Hooks.Disguise":
			hooks.Disguise = nil
		case "changed nothing":
			hooks.Disguise = func(game.State, game.Seat, *game.SplitMix64) {}
		case "Hooks.Choose":
			hooks.Choose = nil
		}
		if err := gametest.Check(d, hooks); (err == nil) != (flaw == "") || !strings.Contains(fmt.Sprint(err), flaw) {
			t.Errorf("flaw %q: got %v", flaw, err)
		}
	}
}
