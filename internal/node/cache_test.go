package node

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/match"
)

func TestAMatchOnACustomBoardTakesTheRoomOfSeveral(t *testing.T) {
	// A capital letter is a match on a custom board.
	for _, tt := range []struct {
		capacity   int
		used, kept string
	}{
		{3, "abcad", "acd"},
		{10, "abcA", "Abc"},
		{10, "AaAAb", "Aab"},
		{10, "aAbB", "Bb"},
		{10, "Aabcd", "abcd"},
		{1, "aA", "A"},
	} {
		c := newCache(tt.capacity)
		for id := range strings.SplitSeq(tt.used, "") {
			surface := "torus"
			if id == strings.ToUpper(id) {
				surface = "custom:1e-1w"
			}
			s := c.acquire(id)
			s.match = &match.Match{State: match.State{Options: game.Options{"surface": surface}}}
			c.release(s)
		}
		if kept := strings.Join(slices.Sorted(maps.Keys(c.slots)), ""); kept != tt.kept {
			t.Errorf("with room for %d, %s leaves %s, want %s", tt.capacity, tt.used, kept, tt.kept)
		}
	}
}
