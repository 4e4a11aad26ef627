package bridge_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/bridge"
	"github.com/tabletope/tabletope/players"
)

func TestPuzzleMovesAreJudgedAndAnswered(t *testing.T) {
	// Black's h2, i2 and b8 lack a8, which makes an open four across the mirrored seam.
	puzzle := `{"record":` + record(`"h2","a5","i2","c5","b8","e4"`) + `,"solution":["a8","g2","c8"]}`
	b := bridge.New(games.All(), players.New)
	for _, tt := range []struct {
		ply          int
		action, want string
	}{
		{0, " A8", "true: a8 g2"},
		{2, "c8", "true: a8 g2 c8"},
		{0, "c8", "false: c8 a8"},
		{0, "h2", "occupied"},
		{1, "g2", "not_your_turn"},
		{4, "g2", "not_your_turn"},
	} {
		var reply struct {
			Result bridge.Verdict
			Error  *game.Refusal
		}
		request := fmt.Appendf(nil, `{"puzzle":%s,"ply":%d,"action":%q}`, puzzle, tt.ply, tt.action)
		if err := json.Unmarshal(b.Call(t.Context(), "puzzle", request), &reply); err != nil {
			t.Fatal(err)
		}
		got, last := "", &reply.Result.Moved
		if reply.Result.Answered != nil {
			last = reply.Result.Answered
		}
		if reply.Error != nil {
			got = reply.Error.Code
		} else {
			got = fmt.Sprintf("%v: %s", reply.Result.Right, strings.Join(last.Record.Actions[6:], " "))
		}
		if got != tt.want {
			t.Errorf("%+v: got %s", tt, got)
		}
	}
}
