package chess_test

import (
	"testing"

	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/vectors"
)

func TestVectorCases(t *testing.T) { vectors.CheckCases(t, chess.Definition()) }

func TestVectorPerft(t *testing.T) { vectors.CheckPerft(t, chess.Definition(), chess.View.Position) }
