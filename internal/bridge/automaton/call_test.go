package automaton_test

import (
	"encoding/json"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/bridge/automaton"
)

// object is a request as the page writes it.
type object = map[string]any

// attempt calls a method through JSON, as the page does.
func attempt[Result any](t *testing.T, method string, request any) (Result, *game.Refusal) {
	t.Helper()
	argument, err := json.Marshal(request)
	if err != nil {
		t.Fatal(err)
	}
	var reply struct {
		Result Result
		Error  *game.Refusal
	}
	if err := json.Unmarshal(automaton.Call(t.Context(), method, argument), &reply); err != nil {
		t.Fatal(err)
	}
	return reply.Result, reply.Error
}

func answer[Result any](t *testing.T, method string, request any) Result {
	t.Helper()
	result, refusal := attempt[Result](t, method, request)
	if refusal != nil {
		t.Fatalf("%s: %v", method, refusal)
	}
	return result
}

// liveIn lists the live cells as y and x, in reading order.
func liveIn(c automaton.Cells) [][2]int {
	var live [][2]int
	for i := range c.Width * c.Height {
		if c.Bits[i/8]>>(i%8)&1 == 1 {
			live = append(live, [2]int{i / c.Width, i % c.Width})
		}
	}
	return live
}
