package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
)

func TestOptionsWithAPrefix(t *testing.T) {
	lower := func(typed string) (string, error) { return strings.ToLower(typed), nil }
	for _, tt := range []struct {
		why, typed string
		canonical  func(string) (string, error)
		want       string
	}{
		{"a choice with a colon has its own range", "16:9", lower, "16:9 16"},
		{"even if it begins with the prefix", "own:Best", lower, "own:Best 3"},
		{"any other value has its prefix's", "OWN:Mine", lower, "own:mine 2"},
		{"with no Canonical it is kept as typed", "own:Mine", nil, "own:Mine 2"},
		{"and so its prefix must be exact", "OWN:Mine", nil, `option shape must be one of square, 16:9, own:Best or own:..., not "OWN:Mine"`},
	} {
		definition := game.Definition{
			Name: "endless",
			Options: []game.Option{
				{Name: "shape", Default: "square", Choices: []string{"square", "16:9", "own:Best"}, Prefix: "own:", Canonical: tt.canonical},
				{Name: "size", Default: 1, Max: 1, DependsOn: "shape", Ranges: map[string]game.Range{
					"16:9": {Default: 16, Max: 16}, "own:Best": {Default: 3, Max: 3}, "own:": {Default: 2, Max: 2},
				}},
			},
			Seats: func(game.Options) []string { return []string{"solo"} },
			Start: func(game.Options, uint64) (game.State, error) { return endless{}, nil },
		}
		p, err := definition.New(game.Options{"shape": tt.typed}, 0)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(p.Record().Options["shape"], " ", p.Record().Options["size"])
		}
		if got != tt.want {
			t.Errorf("%s: got %s, want %s", tt.why, got, tt.want)
		}
	}
}
