// Package players offers the computer players of every game, by level, and
// plays them against each other and against players of your own.
package players

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/ai/lineup"
	"github.com/tabletope/tabletope/internal/ai/lineup/grid"
	minpentaiai "github.com/tabletope/tabletope/internal/ai/minpentai"
	tesseraai "github.com/tabletope/tabletope/internal/ai/tessera"
)

var engines = slices.Concat(grid.Engines, lineup.Lineup{
	minpentaiai.Engine,
	{Game: tessera.Name, Levels: []string{"forager"}, New: func(int, uint64) game.Player { return tesseraai.New() }},
})

// Levels names the levels of a game, from level 1, which a child can beat, to
// full strength. The names are stable. A game with no computer player has none.
func Levels(gameName string) []string {
	return engines.Levels(gameName)
}

// New returns a player of the named game at a level from 1 to the number of its
// [Levels], or refuses with the code "unknown_game" or "bad_level".
//
// Given zero [game.Limits], a player does a fixed amount of work, and so plays
// the same on every machine, except that the top level of gomoku, shogi, chess
// and Go thinks for about a second and a half. The lower levels of shogi, chess
// and Go also have a time limit, a second at most, which only a very slow or busy
// machine meets; Nodes with no Time lifts it. Other limits cap a lower level's
// work and replace the top level's; to Minpentai's, Time is only a cap.
//
// Players with different seeds play different games. A player can be used for
// any number of games, but by one goroutine at a time.
func New(gameName string, level int, seed uint64) (game.Player, error) {
	return engines.New(gameName, level, seed)
}

// NewAnalyser returns the named game's player at full strength. It refuses with
// the code "no_analysis" if that player cannot give a line of play.
func NewAnalyser(gameName string, seed uint64) (game.Analyser, error) {
	return engines.NewAnalyser(gameName, seed)
}
