// Package grid lists the engines of the games that are played by search.
package grid

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/shogi"
	badukai "github.com/tabletope/tabletope/internal/ai/baduk"
	chessai "github.com/tabletope/tabletope/internal/ai/chess"
	gomokuai "github.com/tabletope/tabletope/internal/ai/gomoku"
	"github.com/tabletope/tabletope/internal/ai/lineup"
	shogiai "github.com/tabletope/tabletope/internal/ai/shogi"
)

var grades = []string{"beginner", "casual", "club", "expert", "full-strength"}

// Engines plays gomoku, shogi, chess and Go.
var Engines = lineup.Lineup{
	{Game: gomoku.Name, Levels: grades, New: func(level int, seed uint64) game.Player { return gomokuai.New(level, seed) }},
	{Game: shogi.Name, Levels: grades, New: func(level int, seed uint64) game.Player { return shogiai.New(level, seed) }},
	{Game: chess.Name, Levels: grades, New: func(level int, seed uint64) game.Player { return chessai.New(level, seed) }},
	{Game: baduk.Name, Levels: grades, New: func(level int, seed uint64) game.Player { return badukai.New(level, seed) }},
}
