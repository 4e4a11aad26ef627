package loadtest

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/api"
)

// Checking a plan connects to nothing, so these addresses are only text.
func TestCheckPlan(t *testing.T) {
	const elsewhere = "stays on this machine"
	for _, tt := range []struct {
		change  func(*Plan)
		refusal string
	}{
		{func(*Plan) {}, ""},
		{func(p *Plan) { p.Server = "http://127.0.0.9:2568" }, ""},
		{func(p *Plan) { p.Server = "http://[::1]:2568" }, ""},
		{func(p *Plan) { p.Server = "http://localhost" }, ""},
		{func(p *Plan) { p.Server = "http://192.0.2.1" }, elsewhere},
		{func(p *Plan) { p.Server = "http://0.0.0.0:2568" }, elsewhere},
		{func(p *Plan) { p.Server = "http://localhost.invalid" }, elsewhere},
		{func(p *Plan) { p.Server = "http://127.0.0.1@games.invalid" }, elsewhere},
		{func(p *Plan) { p.Server = "127.0.0.1:2568" }, "is a URL"},
		{func(p *Plan) { p.Database = "postgres://localhost/games" }, ""},
		{func(p *Plan) { p.Database = "postgres://db.invalid/games" }, elsewhere},
		{func(p *Plan) { p.Database = "postgres://localhost,db.invalid/games" }, elsewhere},
		{func(p *Plan) { p.Database = "postgres://localhost/games?host=db.invalid" }, elsewhere},
		{func(p *Plan) { p.Database = "games.db" }, "postgres:// URL"},
		{func(p *Plan) { p.Database, p.Server = "postgres://localhost", "http://localhost" }, "does not go with"},
		{func(p *Plan) { p.Tables = 0 }, "--tables must be"},
		{func(p *Plan) { p.Timeout = 2 * time.Hour }, "--timeout must be"},
		{func(p *Plan) { p.Sockets = 9999 }, "even"},
		{func(p *Plan) { p.Sockets = 2 }, "from 1 to 225"},
	} {
		plan := DefaultPlan()
		tt.change(&plan)
		if err := plan.Check(); (err == nil) != (tt.refusal == "") || err != nil && !strings.Contains(err.Error(), tt.refusal) {
			t.Errorf("%+v: got %v, want %q", plan, err, tt.refusal)
		}
	}
}

func TestCheckDial(t *testing.T) {
	for address, allowed := range map[string]bool{"127.0.0.1:80": true, "[::1]:80": true, "192.0.2.1:80": false, "[2001:db8::1]:80": false} {
		if err := checkDial("tcp", address, nil); (err == nil) != allowed {
			t.Errorf("%s: got %v", address, err)
		}
	}
}

func TestDrawnGameFillsTheBoard(t *testing.T) {
	table := Gomoku()
	for _, actions := range drawnGames(1) {
		play, err := games.All().Replay(game.Record{Game: table.Game, Options: table.Options, Actions: actions})
		if err != nil {
			t.Fatal(err)
		}
		if result := play.Turn().Result; result == nil || result.Winner != game.NoSeat {
			t.Fatalf("%q ends with %v, want a draw", actions, result)
		}
	}
	if !slices.Equal(DrawnGame(1), DrawnGame(1)) || slices.Equal(DrawnGame(1), DrawnGame(2)) {
		t.Error("the seed does not decide the game")
	}
}

func TestSkimFindsAllThatAPlayerNeeds(t *testing.T) {
	snapshot := &api.Snapshot{ID: "m", Revision: 9, Turn: 7, Phase: api.Playing, Seat: 1, View: []string{"h8"}}
	message, err := json.Marshal(api.ServerMessage{Type: api.PushAnswer, ID: "6", Snapshot: snapshot})
	if err != nil {
		t.Fatal(err)
	}
	want := gist{Type: api.PushAnswer, ID: "6", Snapshot: outline{Revision: 9, Turn: 7, Phase: api.Playing, Seat: 1}}
	if got, err := skim(message); got != want || err != nil {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestPercentile(t *testing.T) {
	var samples []time.Duration
	for ms := 200; ms > 0; ms-- {
		samples = append(samples, time.Duration(ms)*time.Millisecond)
	}
	for percent, want := range map[int]float64{50: 100, 99: 198, 100: 200} {
		if got := percentileMs(samples, percent); got != want {
			t.Errorf("p%d of 1 to 200 = %v, want %v", percent, got, want)
		}
	}
}
