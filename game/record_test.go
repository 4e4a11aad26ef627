package game_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
)

func FuzzRecordsRoundTrip(f *testing.F) {
	f.Add(line)
	f.Add(`{"seed":7,"meta":{"names":["月"]},"ending":{"reason":"time","winner":1},` + line[1:])
	f.Fuzz(func(t *testing.T, text string) {
		for record, err := range game.ReadRecords(strings.NewReader(text)) {
			if err != nil {
				continue
			}
			var again game.Record
			first, _ := json.Marshal(record)
			err = json.Unmarshal(first, &again)
			if second, _ := json.Marshal(again); err != nil || string(first) != string(second) {
				t.Errorf("%s became %s (%v)", first, second, err)
			}
		}
	})
}

func TestNullIsNotADefault(t *testing.T) {
	_, err := games.All().Replay(game.Record{Game: "gomoku", Options: game.Options{"size": nil}})
	if err == nil || game.AsRefusal(err).Code != "bad_option" {
		t.Errorf("got %v, want bad_option", err)
	}
}

func TestAnOptionTakesAnyKindOfWholeNumber(t *testing.T) {
	for _, size := range []any{9, int64(9), uint8(9), 9.0} {
		p, err := games.All().Replay(game.Record{Game: "gomoku", Options: game.Options{"size": size}})
		if refusal := game.AsRefusal(err); refusal != nil || p.Record().Options["size"] != 9 {
			t.Errorf("%T: %v", size, refusal)
		}
	}
}

func TestSeedsAndEndings(t *testing.T) {
	for field, want := range map[string]string{
		`"seed":9007199254740991,"ending":{"reason":"agreement"}`: `{"reason":"agreement","winner":null}`,
		`"seed":9007199254740992`:                                 "bad_seed",
		`"ending":{"reason":"five","winner":0}`:                   "bad_ending",
		`"ending":{"reason":"resignation"}`:                       "bad_ending",
		`"ending":{"reason":"agreement","winner":1}`:              "bad_ending",
		`"ending":{"reason":"time","winner":2}`:                   "bad_ending",
	} {
		var record game.Record
		if err := json.Unmarshal([]byte("{"+field+","+line[1:]), &record); err != nil {
			t.Fatal(err)
		}
		var got []byte
		if p, err := games.All().Replay(record); err != nil {
			got = []byte(game.AsRefusal(err).Code)
		} else {
			got, _ = json.Marshal(p.Turn().Result)
		}
		if string(got) != want {
			t.Errorf("%s: got %s, want %s", field, got, want)
		}
	}
}
