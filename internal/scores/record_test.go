package scores

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
)

const (
	today     = "2026-10-16"
	dailySeed = 2229105324272358
)

var noon = time.Date(2026, 10, 16, 12, 0, 0, 0, time.UTC)

// Each run eats what its name says, and then turns into itself.
var (
	five       = recordOf(tessera.Whole, 1, "L F2 L F8 L L L")                 // 6 long, in 15 ticks
	ten        = recordOf(tessera.Whole, 1, "L F2 L F14 L L L")                // 8 long, in 21
	tenButLong = recordOf(tessera.Whole, 2, "R F R F5 R F R F3 L L L")         // 9 long, in 17
	twenty     = recordOf(tessera.Whole, 1, "L F2 L F14 L F3 L F14 L L L L L") // 16 long, in 42
	frontRun   = recordOf(tessera.Front, 1, "L F2 L F14 L F3 L F15 R F L L L") // 25 points, 18 long, in 43
	dailyRun   = recordOf(tessera.Whole, dailySeed, "F2 L L F10 L F L L L")    // 10 points, 9 long, in 19
)

func codeOf(err error) string {
	if err == nil {
		return ""
	}
	return game.AsRefusal(err).Code
}

func TestBoardIDs(t *testing.T) {
	for id, board := range map[string]Board{
		"tessera-daily-v1-2026-10-16":           {tessera.Whole, today, Points},
		"tessera-open-v1":                       {tessera.Whole, "", Points},
		"tessera-len-daily-v1-2026-10-16":       {tessera.Whole, today, Length},
		"tessera-len-open-v1":                   {tessera.Whole, "", Length},
		"tessera-front-daily-v1-2026-10-16":     {tessera.Front, today, Points},
		"tessera-front-open-v1":                 {tessera.Front, "", Points},
		"tessera-front-len-daily-v1-2026-10-16": {tessera.Front, today, Length},
		"tessera-front-len-open-v1":             {tessera.Front, "", Length},
	} {
		if parsed, ok := parseBoard(id); !ok || parsed != board || board.ID() != id {
			t.Errorf("%s reads as %v, %v, and %v is written %s", id, parsed, ok, board, board.ID())
		}
	}
	for _, id := range []string{
		"", "open-v1", "len-daily-v1-2026-10-16", "tessera-open-v2", "tessera-whole-open-v1", "tessera-open-v1-2026-10-16",
		"tessera-daily-v1-", "tessera-daily-v1-2026-02-30", "tessera-daily-v1-2026-1-1",
	} {
		if board, ok := parseBoard(id); ok {
			t.Errorf("%q reads as %v", id, board)
		}
	}
}

func TestARunMakesTwoRecords(t *testing.T) {
	run, err := Verify(dailyRun, today)
	if err != nil {
		t.Fatal(err)
	}
	const rest = `"higherIsBetter":true,"detail":"seed=2229105324272358 steps=19 longest=9 cuts=0",` +
		`"createdAt":"2026-10-16T12:00:00Z","tabletopeReplay":"F2 L L F10 L F L L L"}`
	posts := run.Posts(noon.In(time.FixedZone("east", 8*60*60)))
	for i, want := range []struct{ key, json string }{
		{
			"tabletope-tessera-daily-v1-2026-10-16-2229105324272358-19-10",
			`{"$type":"com.minomobi.lab.score","site":"tabletope","game":"tessera-daily-v1-2026-10-16","value":10,"unit":"points",` + rest,
		},
		{
			"tabletope-tessera-len-daily-v1-2026-10-16-2229105324272358-19-9",
			`{"$type":"com.minomobi.lab.score","site":"tabletope","game":"tessera-len-daily-v1-2026-10-16","value":9,"unit":"cells",` + rest,
		},
	} {
		if data, _ := json.Marshal(posts[i].Record); posts[i].Key != want.key || string(data) != want.json {
			t.Errorf("got  %s %s\nwant %s %s", posts[i].Key, data, want.key, want.json)
		}
	}
}

func TestAReplayIsWrittenMerged(t *testing.T) {
	run, err := Verify(recordOf(tessera.Whole, 1, "L F F L F1 F3 F4 L L L"), "")
	if want := "L F2 L F8 L L L"; err != nil || run.replay != want {
		t.Errorf("the replay is %q, %v; want %q", run.replay, err, want)
	}
}

func TestALongReplayIsLeftOut(t *testing.T) {
	for length, kept := range map[int]bool{20_000: true, 20_001: false} {
		for _, post := range (Run{mode: tessera.Whole, replay: strings.Repeat("F", length)}).Posts(noon) {
			if got := post.Record.Replay != nil; got != kept {
				t.Errorf("a replay of %d bytes is kept: %v", length, got)
			}
		}
	}
}

func TestVerifyBelievesOnlyTheReplay(t *testing.T) {
	resigned := recordOf(tessera.Whole, 1, "L F2 L F8")
	resigned.Ending = &game.Result{Reason: game.Resignation, Winner: game.NoSeat}
	for _, tt := range []struct {
		name      string
		record    game.Record
		day, want string
	}{
		{"open play on a daily's seed", dailyRun, "", ""},
		{"unfinished", recordOf(tessera.Whole, 1, "L F2 L F8"), "", "run_unfinished"},
		{"ended only by its own word", resigned, "", "run_unfinished"},
		{"straight on to the limit", recordOf(tessera.Whole, 1, "F100000"), "", "no_score"},
		{"going on after the end", recordOf(tessera.Whole, 1, "L F2 L F8 L L L F"), "", "game_over"},
		{"another day's daily", dailyRun, "2026-10-15", "wrong_seed"},
		{"no date", dailyRun, "yesterday", "bad_day"},
		{"no mode", recordOf("wave", 1, "F"), "", "bad_option"},
		{"another game", game.Record{Game: "gomoku"}, "", "unknown_game"},
	} {
		if _, err := Verify(tt.record, tt.day); codeOf(err) != tt.want {
			t.Errorf("%s: %q (%v), want %q", tt.name, codeOf(err), err, tt.want)
		}
	}
}
