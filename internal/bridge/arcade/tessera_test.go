package arcade_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/bridge/arcade"
)

func TestTesseraCalls(t *testing.T) {
	const run = `{"format":"tabletope/1","game":"tessera","seed":1,"actions":["F68","L","R","F2"]}`
	b := arcade.New()
	// The cases run in order, since a step goes on from the last.
	for _, tt := range []struct{ method, argument, want string }{
		{"tile", `{}`, `{"square":[0,0,0.125,`},
		{"daily", `{"date":"2026-10-16"}`, `{"result":2229105324272358}`},
		{"daily", `{"date":"2026-02-30"}`, `"bad_date"`},
		{"step", `{"seed":1,"from":1}`, `"stale_run"`},
		{"step", `{"seed":1,"inputs":"FF"}`, `"L":{"score":0,"longest":4,"cuts":0,"steps":3,"body":[152,128,127,126]`},
		{"step", `{"seed":1,"from":2,"inputs":"Lx"}`, `"bad_action"`},
		{"step", `{"seed":2,"from":2,"inputs":"L"}`, `"stale_run"`},
		{"step", `{"seed":1,"mode":"front","from":2,"inputs":"L"}`, `"stale_run"`},
		{"step", `{"seed":1,"from":2,"inputs":"L"}`, `"now":{"score":0,"longest":4,"cuts":0,"steps":3,"body":[152,128,127,126]`},
		{"step", `{"mode":"back"}`, `"bad_option"`},
		{"record", `{"seed":1,"mode":"front","inputs":"FFFLF"}`, `"options":{"mode":"front"},"seed":1,"actions":["F3","L","F"]`},
		{"record", `{"seed":1,"inputs":"` + strings.Repeat("F", tessera.MaxTicks+1) + `"}`, `"game_over"`},
		{"frames", `{"record":` + run + `,"from":900,"count":5}`, `"frames":[{"score":0,"longest":4,"cuts":1,"steps":72,"body":[150,149,148]`},
		{"frames", `{"record":` + run + `,"count":1001}`, `from 1 to 1000`},
		{"frames", `{"count":1}`, `need a record`},
		{"lab", `{"field":"breathe","figure":"plain","seconds":3}`, `"euler":{"holds":true,"values":[240,360,120,0]}`},
	} {
		if got := string(b.Call(t.Context(), "tessera."+tt.method, []byte(tt.argument))); !strings.Contains(got, tt.want) {
			t.Errorf("%s %.80s: got %.400s, want %s", tt.method, tt.argument, got, tt.want)
		}
	}
}

func askTessera[Result any](t *testing.T, b *arcade.Arcade, method string, request arcade.TesseraRequest) Result {
	t.Helper()
	var reply struct {
		Result Result
		Error  *game.Refusal
	}
	argument, _ := json.Marshal(request)
	if err := json.Unmarshal(b.Call(t.Context(), "tessera."+method, argument), &reply); err != nil || reply.Error != nil {
		t.Fatal(method, err, reply.Error)
	}
	return reply.Result
}

func TestEachStepForetellsTheFrameThatARecordShows(t *testing.T) {
	const ticks = 120
	b := arcade.New()
	run := arcade.TesseraRequest{Mode: tessera.Front, Seed: 7, Count: ticks}
	record := askTessera[game.Record](t, b, "bot", run)
	film := askTessera[struct{ Frames []json.RawMessage }](t, b, "frames", arcade.TesseraRequest{Record: &record, From: 1, Count: 1000})
	inputs, _ := tessera.Inputs(record.Actions)
	if len(inputs) != ticks || len(film.Frames) != ticks {
		t.Fatalf("%d inputs and %d frames", len(inputs), len(film.Frames))
	}
	for tick, input := range inputs {
		step := askTessera[struct{ Next map[string]json.RawMessage }](t, b, "step", run)
		if got := step.Next[string(input)]; string(got) != string(film.Frames[tick]) {
			t.Fatalf("tick %d: foretold %s, and then showed %s", tick+1, got, film.Frames[tick])
		}
		run.From, run.Inputs = tick, string(input)
	}
}

func BenchmarkTesseraStep(b *testing.B) {
	for _, tick := range []int{5, 50_000} {
		b.Run(fmt.Sprint("tick ", tick), func(b *testing.B) {
			page := arcade.New()
			page.Call(b.Context(), "tessera.step", fmt.Appendf(nil, `{"seed":1,"inputs":%q}`, strings.Repeat("F", tick)))
			request := fmt.Appendf(nil, `{"seed":1,"from":%d}`, tick)
			for b.Loop() {
				if answer := page.Call(b.Context(), "tessera.step", request); !bytes.Contains(answer, []byte(`"next":{"L"`)) {
					b.Fatal(string(answer))
				}
			}
		})
	}
}
