//go:build !race

// The kit plays every option on one goroutine, where the race detector has nothing to find.

package minpentai_test

import (
	"testing"

	"github.com/tabletope/tabletope/game/gametest"
	"github.com/tabletope/tabletope/games/minpentai"
)

func TestKeepsTheContract(t *testing.T) {
	if err := gametest.Check(minpentai.Definition(), gametest.Hooks{Choose: randomAction, Disguise: minpentai.Disguise}); err != nil {
		t.Error(err)
	}
}
