package scores

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"
	"unicode/utf8"
)

type fields = map[string]any

// claimed returns a record of 120 points in a daily, with changes. A nil removes a field.
func claimed(changes ...fields) []byte {
	record := fields{
		"$type": Collection, "site": "tabletope", "game": "tessera-daily-v1-2026-10-16", "value": 120, "unit": "points",
		"higherIsBetter": true, "detail": "seed=2229105324272358 steps=300 longest=30 cuts=2", "createdAt": "2026-10-16T12:00:00Z",
	}
	for _, change := range changes {
		maps.Copy(record, change)
	}
	maps.DeleteFunc(record, func(_ string, value any) bool { return value == nil })
	data, _ := json.Marshal(record)
	return data
}

var (
	openPlay = fields{"game": "tessera-open-v1"}
	byLength = fields{"game": "tessera-len-open-v1", "unit": "cells", "value": 30}
	replayed = fields{"game": "tessera-open-v1", "value": 10, "detail": "seed=1 steps=21 longest=8 cuts=0", "tabletopeReplay": "L F2 L F14 L L L"}
)

func TestAcceptance(t *testing.T) {
	const accepted, verified, dropped = "accepted", "verified", "dropped"
	for _, tt := range []struct {
		name string
		data []byte
		want string
	}{
		{"as it is", claimed(), accepted},
		{"an unknown field", claimed(fields{"note": 1}), accepted},
		{"the original's site", claimed(fields{"site": "tessera"}), dropped},
		{"the original's game", claimed(fields{"game": "daily-v1-2026-10-16"}), dropped},
		{"the other unit", claimed(fields{"unit": "cells"}), dropped},
		{"no higherIsBetter", claimed(fields{"higherIsBetter": nil}), dropped},
		{"no object", []byte(`[]`), dropped},

		{"no points", claimed(fields{"value": 0}), dropped},
		{"half a point", claimed(fields{"value": 1.5}), dropped},
		{"points as text", claimed(fields{"value": "120"}), dropped},
		{"five points a step", claimed(fields{"value": 1500}), accepted},
		{"more", claimed(fields{"value": 1501}), dropped},

		{"a length", claimed(byLength), accepted},
		{"not the longest", claimed(byLength, fields{"value": 29}), dropped},
		{"a cell a step", claimed(byLength, fields{"detail": "seed=1 steps=26 longest=30 cuts=0"}), accepted},
		{"faster", claimed(byLength, fields{"detail": "seed=1 steps=25 longest=30 cuts=0"}), dropped},
		{"the whole board", claimed(byLength, fields{"value": 240, "detail": "seed=1 steps=999 longest=240 cuts=0"}), accepted},
		{"longer", claimed(byLength, fields{"value": 241, "detail": "seed=1 steps=999 longest=241 cuts=0"}), dropped},

		{"the most steps", claimed(openPlay, fields{"detail": "seed=0 steps=100000 longest=30 cuts=2"}), accepted},
		{"one more", claimed(openPlay, fields{"detail": "seed=0 steps=100001 longest=30 cuts=2"}), dropped},
		{"a seed of 2^53", claimed(openPlay, fields{"detail": "seed=9007199254740992 steps=300 longest=30 cuts=2"}), dropped},
		{"a leading zero", claimed(openPlay, fields{"detail": "seed=01 steps=300 longest=30 cuts=2"}), dropped},
		{"negative cuts", claimed(openPlay, fields{"detail": "seed=1 steps=300 longest=30 cuts=-2"}), dropped},
		{"more detail", claimed(openPlay, fields{"detail": "seed=1 steps=300 longest=30 cuts=2 "}), dropped},
		{"another day's seed", claimed(fields{"game": "tessera-daily-v1-2026-10-15"}), dropped},

		{"ten minutes ahead", claimed(fields{"createdAt": "2026-10-16T20:10:00+08:00"}), accepted},
		{"further", claimed(fields{"createdAt": "2026-10-16T12:10:00.001Z"}), dropped},
		{"no time", claimed(fields{"createdAt": "2026-10-16"}), dropped},

		{"a replay", claimed(replayed), verified},
		{"a replay of a length", claimed(replayed, byLength, fields{"value": 8}), verified},
		{"another value", claimed(replayed, fields{"value": 11}), dropped},
		{"other steps", claimed(replayed, fields{"detail": "seed=1 steps=22 longest=8 cuts=0"}), dropped},
		{"another longest", claimed(replayed, fields{"detail": "seed=1 steps=21 longest=9 cuts=0"}), dropped},
		{"other cuts", claimed(replayed, fields{"detail": "seed=1 steps=21 longest=8 cuts=1"}), dropped},
		{"a replay that has not ended", claimed(replayed, fields{"detail": "seed=1 steps=20 longest=8 cuts=0", "tabletopeReplay": "L F2 L F14 L L"}), dropped},
		{"an empty replay", claimed(replayed, fields{"tabletopeReplay": ""}), dropped},
		{"a replay too long to read", claimed(replayed, fields{"tabletopeReplay": strings.Repeat("F", 20_001)}), accepted},
	} {
		score, err := Accept("did:example:a", "tabletope-1", tt.data, noon)
		got := accepted
		if err != nil {
			got = dropped
		} else if score.Replay != "" {
			got = verified
		}
		if got != tt.want {
			t.Errorf("%s: %s (%v), want %s", tt.name, got, err, tt.want)
		}
	}
}

func FuzzAccept(f *testing.F) {
	f.Add("did:example:a", "tabletope-1", claimed())
	f.Add("did:example:a", "tabletope-1", claimed(replayed))
	f.Add("0123456789abcdef0123456789abcdef", "tabletope-1", claimed())
	f.Add("did:example:a", "\x00", claimed(byLength))
	f.Fuzz(func(t *testing.T, did, key string, data []byte) {
		score, err := Accept(did, key, data, noon)
		if err != nil {
			return
		}
		_, known := parseBoard(score.Board)
		_, described := parseDetail(score.Detail)
		stored := score.Player + score.Key + score.Board + score.Detail + score.Replay
		storable := utf8.ValidString(stored) && !strings.Contains(stored, "\x00")
		if !known || !described || !storable || !strings.HasPrefix(score.Player, "did:") || score.Value < 1 || score.Value > 500_000 {
			t.Errorf("accepted %+v", score)
		}
	})
}
