package baduk_test

import (
	"testing"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/vectors"
)

func TestVectorCases(t *testing.T) { vectors.CheckCases(t, baduk.Definition()) }

func TestVectorPerft(t *testing.T) { vectors.CheckPerft(t, baduk.Definition(), baduk.View.Position) }
