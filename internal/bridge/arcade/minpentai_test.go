package arcade_test

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/bridge/arcade"
)

// ask calls a Minpentai method through JSON, as the page does.
func ask[Result any](ctx context.Context, t *testing.T, method string, argument any) (Result, *game.Refusal) {
	t.Helper()
	encoded, err := json.Marshal(argument)
	if err != nil {
		t.Fatal(err)
	}
	var reply struct {
		Result Result
		Error  *game.Refusal
	}
	if err := json.Unmarshal(arcade.New().Call(ctx, "minpentai."+method, encoded), &reply); err != nil {
		t.Fatal(err)
	}
	return reply.Result, reply.Error
}

func must[Result any](t *testing.T, method string, argument any) Result {
	t.Helper()
	result, refusal := ask[Result](t.Context(), t, method, argument)
	if refusal != nil {
		t.Fatalf("%s: %v", method, refusal)
	}
	return result
}

func match(actions ...string) game.Record {
	return game.Record{Game: minpentai.Name, Options: game.Options{"rule": "cost3"}, Actions: actions}
}

func TestPreviewNeedsOnlyAView(t *testing.T) {
	view := must[arcade.Match](t, "turn", arcade.MatchRequest{Record: match()}).View
	preview := must[minpentai.Preview](t, "preview", arcade.PreviewRequest{View: view, Action: "T4,3 G4,0:E"})
	if preview.Action != "G4,0:E T4,3" || preview.PointsLeft != 1 || preview.Paths[0].Points[10] != (minpentai.Point{X: 14}) {
		t.Errorf("got %+v", preview)
	}
}

func TestTurnShowsOneSeat(t *testing.T) {
	played := must[arcade.Match](t, "turn", arcade.MatchRequest{Record: match(), Seat: minpentai.Amber, Actions: []string{"T4,3", "S12,2"}})
	hidden := slices.ContainsFunc(played.View.Pieces, func(p minpentai.Piece) bool { return p.Seat == minpentai.Cyan })
	if played.View.Step != 12 || len(played.View.Run) != 13 || len(played.Record.Actions) != 2 || hidden {
		t.Errorf("got %+v", played)
	}
}

func TestTurnStopsAtAResignation(t *testing.T) {
	played := must[arcade.Match](t, "turn", arcade.MatchRequest{Record: match(), Actions: []string{"resign", "S12,2"}})
	if !slices.Equal(played.Record.Actions, []string{"resign"}) || played.View.Result.Winner != minpentai.Amber {
		t.Errorf("got %v, %+v", played.Record.Actions, played.View.Result)
	}
}

func TestAnswersPlayEveryOtherSeat(t *testing.T) {
	const builder = 3
	r := arcade.MatchRequest{Record: match(), Seat: minpentai.Rose, Level: builder}
	r.Record.Options["board"] = "four"
	r.Actions = must[[]string](t, "answers", r)
	for seat, action := range r.Actions {
		if builds := strings.Contains(action, "T"); builds == (game.Seat(seat) == r.Seat) {
			t.Errorf("seat %d plays %q", seat, action)
		}
	}
	if again := must[[]string](t, "answers", r); !slices.Equal(again, r.Actions) {
		t.Errorf("one position gave %q and %q", r.Actions, again)
	}
	if step := must[arcade.Match](t, "turn", r).View.Step; step != 12 {
		t.Errorf("the turn ran to step %d", step)
	}
}

// Rival builds one turn in four, which it would not if each turn drew the same numbers.
func TestAnswersVaryFromTurnToTurn(t *testing.T) {
	builds := map[bool]bool{}
	r := arcade.MatchRequest{Record: match(), Level: 1}
	r.Record.Options["rule"] = "every8"
	for range 12 {
		action := must[[]string](t, "answers", r)[minpentai.Amber]
		builds[strings.Contains(action, "T")] = true
		r.Record.Actions = append(r.Record.Actions, "-", "-")
	}
	if len(builds) != 2 {
		t.Errorf("building in twelve turns was always %v", builds)
	}
}

func TestCancelledAnswersGiveNoAction(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if actions, refusal := ask[[]string](ctx, t, "answers", arcade.MatchRequest{Record: match(), Level: 5}); actions != nil || refusal == nil {
		t.Errorf("got %q, %v; want only an error", actions, refusal)
	}
}

func TestFilmKeepsEachSeatsFog(t *testing.T) {
	record := match("T4,3", "S12,2", "-", "-")
	record.Ending = &game.Result{Reason: game.Resignation, Winner: minpentai.Cyan}
	for seat, standing := range map[game.Seat]int{game.NoSeat: 6, minpentai.Cyan: 3, minpentai.Amber: 3} {
		film := must[arcade.Film](t, "film", arcade.MatchRequest{Record: record, Seat: seat})
		if len(film.Runs) != 2 || len(film.Runs[0][0].Standing) != standing || film.Start.Step != 0 || *film.Result != *record.Ending {
			t.Errorf("seat %d: got %+v", seat, film)
		}
	}
}

func TestLinkRoundTrip(t *testing.T) {
	record := match("T4,3", "S12,2")
	if got := must[game.Record](t, "unlink", must[string](t, "link", record)); !reflect.DeepEqual(got, record) {
		t.Errorf("got %+v", got)
	}
}

func TestSandbox(t *testing.T) {
	const start = "rule=diag C=T1,2;G10,2:E A=T13,2;T13,7"
	wall := &minpentai.Piece{Kind: minpentai.Square, Seat: minpentai.Amber, Point: minpentai.Point{X: 12, Y: 2}}
	for _, tt := range []struct {
		name          string
		request       arcade.SandboxRequest
		want          string
		frames, paths int
	}{
		{"the start", arcade.SandboxRequest{}, "C=T1,2;T1,7 A=T13,2;T13,7", 0, 0},
		{"a step", arcade.SandboxRequest{Position: start, Steps: 1}, "step=1 end=- C=T1,2;G11,2:E", 2, 1},
		{"a hit", arcade.SandboxRequest{Position: start, Steps: 3}, "C=T1,2 A=T13,7", 4, 0},
		{"a wall", arcade.SandboxRequest{Position: start, Put: wall, Steps: 2}, "G11,2:W A=X12,2", 3, 1},
		{"a removal", arcade.SandboxRequest{Position: start, Remove: &minpentai.Point{X: 10, Y: 2}}, "C=T1,2 A=", 0, 0},
		{"a turn", arcade.SandboxRequest{Position: start, Actions: []string{"T2,2", "-"}}, "step=12 end=- C=T1,2;T2,2 A=T13,7", 13, 0},
	} {
		tt.request.Seat = game.NoSeat
		got := must[arcade.Sandbox](t, "sandbox", tt.request)
		if !strings.Contains(got.Position, tt.want) || len(got.View.Run) != tt.frames || len(got.Paths) != tt.paths {
			t.Errorf("%s: got %s with %d frames and %d paths", tt.name, got.Position, len(got.View.Run), len(got.Paths))
		}
	}
}

func TestMinpentaiRefusals(t *testing.T) {
	view := must[arcade.Match](t, "turn", arcade.MatchRequest{Record: match()}).View
	onRock := &minpentai.Piece{Kind: minpentai.Tower, Point: minpentai.Point{X: 7, Y: 2}}
	for _, tt := range []struct {
		method   string
		argument any
		code     string
	}{
		{"preview", arcade.PreviewRequest{View: view, Action: "T9,9"}, "out_of_reach"},
		{"preview", arcade.PreviewRequest{Action: "-"}, "bad_option"},
		{"turn", arcade.MatchRequest{Record: match(), Actions: []string{"T1,1 T2,2 T3,3", "-"}}, "over_budget"},
		{"turn", arcade.MatchRequest{Record: match(), Seat: minpentai.Rose}, "bad_option"},
		{"film", arcade.MatchRequest{Record: game.Record{Game: "gomoku"}}, "unknown_game"},
		{"answers", arcade.MatchRequest{Record: match("resign"), Level: 1}, "game_over"},
		{"answers", arcade.MatchRequest{Record: match(), Level: 7}, "bad_level"},
		{"sandbox", arcade.SandboxRequest{Put: onRock}, "occupied"},
		{"sandbox", arcade.SandboxRequest{Position: "nonsense"}, "bad_position"},
		{"unlink", "?", "bad_link"},
		{"dance", nil, "failed"},
	} {
		if _, refusal := ask[any](t.Context(), t, tt.method, tt.argument); refusal == nil || refusal.Code != tt.code {
			t.Errorf("%s: got %v, want %s", tt.method, refusal, tt.code)
		}
	}
}
