package tessera_test

import (
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/game/gametest"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/vectors"
)

func TestVectorCases(t *testing.T) { vectors.CheckCases(t, tessera.Definition()) }

func TestVectorPositions(t *testing.T) {
	type vector struct {
		Name   string
		Record game.Record
		Expect struct {
			Position string
			Illegal  *int
		}
	}
	for _, c := range vectors.Read[vector](t, "cases") {
		if c.Expect.Illegal != nil {
			continue
		}
		if p, err := tessera.Replay(c.Record); err != nil || p.String() != c.Expect.Position {
			t.Errorf("%s: %v\n got %v\nwant %s", c.Name, err, p, c.Expect.Position)
		}
	}
}

func TestContract(t *testing.T) {
	if err := gametest.Check(tessera.Definition(), gametest.Hooks{}); err != nil {
		t.Error(err)
	}
}
