package bridge_test

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/bridge"
	"github.com/tabletope/tabletope/internal/bridge/worker"
	"github.com/tabletope/tabletope/players"
)

func record(actions string) string {
	return `{"format":"tabletope/1","game":"gomoku","options":{"surface":"klein","size":9},"actions":[` + actions + `]}`
}

// Black has g2 h2 i2 and, past the mirrored seam, a8. White has closed f2.
const fourAcrossSeam = `"g2","f2","h2","e5","i2","e7","a8","c4"`

func TestCalls(t *testing.T) {
	b := bridge.New(games.All(), players.New)
	for _, tt := range []struct{ name, method, argument, want string }{
		{"replay spells out the record", "replay", `{"record":` + record(`"e5"`) + `}`, `"seed":0,"actions":["e5"]},"turn":{"seats":[1],"result":null}`},
		{"play forgives typing", "play", `{"action":" B8 ","record":` + record(fourAcrossSeam) + `}`, `"result":{"reason":"five","winner":0}`},
		{"play refuses", "play", `{"action":"e5","record":` + record(`"e5"`) + `}`, `{"error":{"code":"occupied","message":"e5 is taken","index":null}}`},
		{"choose wins across the seam", "choose", `{"level":2,"record":` + record(fourAcrossSeam) + `}`, `{"result":"b8"}`},
		{"choose in a finished game", "choose", `{"level":2,"record":` + record(fourAcrossSeam+`,"b8"`) + `}`, `"code":"game_over"`},
		{"layout reverses the side seam", "layout", `{"record":` + record("") + `}`, `{"tail":{"x":9,"y":9},"head":{"x":9,"y":0},"side":2}`},
		{"compose writes a draft", "compose", `{"game":"chess","surface":"plane","draft":{"men":[{"cell":0,"seat":1,"role":"king"}],"toMove":1}}`, `"position":"k7/8/8/8/8/8/8/8 b - - 0 1"`},
		{"a review begins", "review.advance", record(fourAcrossSeam), `{"turns":8,"estimates":[{"chances":[`},
		{"and gives way to that of another game", "review.advance", record(""), `"faults":[],"turningPoint":null,"progress":100}`},
		{"a position is won across the seam", "review.position", record(fourAcrossSeam), `{"chances":[100,0],"winIn":1,"line":["b8"]`},
		{"unlink refuses what is no link", "unlink", `"?"`, `"code":"bad_link"`},
		{"an unknown method", "dance", `{"record":` + record("") + `}`, `"code":"failed"`},
	} {
		if got := string(b.Call(t.Context(), tt.method, []byte(tt.argument))); !strings.Contains(got, tt.want) {
			t.Errorf("%s: got %.300s\nwant it to hold %s", tt.name, got, tt.want)
		}
	}
}

func TestCancelledSearchGivesNoAction(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	answer := bridge.New(games.All(), players.New).Call(ctx, "choose", []byte(`{"level":5,"record":`+record(`"e5","e6"`)+`}`))
	var reply worker.Reply
	if err := json.Unmarshal(answer, &reply); err != nil || reply.Result != nil || reply.Error == nil {
		t.Errorf("got %s (%v), want only an error", answer, err)
	}
}
