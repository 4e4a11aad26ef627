package shogi_test

import (
	"testing"

	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/vectors"
)

func TestVectorCases(t *testing.T) { vectors.CheckCases(t, shogi.Definition()) }

func TestVectorPerft(t *testing.T) { vectors.CheckPerft(t, shogi.Definition(), shogi.View.Position) }
