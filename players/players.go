// Package players offers the computer players of every game, by level, and
// plays them against each other.
package players

import (
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	gomokuai "github.com/tabletope/tabletope/internal/ai/gomoku"
)

// Levels is the number of levels: from 1, which a child can beat, to full strength.
const Levels = 5

// engines lists the games that have a computer player.
var engines = []struct {
	game string
	new  func(level int, seed uint64) game.Analyser
}{
	{gomoku.Name, func(level int, seed uint64) game.Analyser { return gomokuai.New(level, seed) }},
}

// New returns a player of the named game at a level from 1 to [Levels], or
// refuses with the code "unknown_game" or "bad_level".
//
// Given zero [game.Limits], the lower levels do a fixed amount of work, and so
// play the same on every machine, and the top level thinks for about a second
// and a half. Other limits cap a lower level's work and replace the top level's.
//
// Players with different seeds play different games. A player can be used for
// any number of games, but by one goroutine at a time.
func New(gameName string, level int, seed uint64) (game.Player, error) {
	return newEngine(gameName, level, seed)
}

// NewAnalyser returns the named game's player at full strength.
func NewAnalyser(gameName string, seed uint64) (game.Analyser, error) {
	return newEngine(gameName, Levels, seed)
}

func newEngine(gameName string, level int, seed uint64) (game.Analyser, error) {
	if level < 1 || level > Levels {
		return nil, game.Refuse("bad_level", "the levels are 1 to %d, not %d", Levels, level)
	}
	var names []string
	for _, engine := range engines {
		if engine.game == gameName {
			return engine.new(level, seed), nil
		}
		names = append(names, engine.game)
	}
	return nil, game.Refuse("unknown_game", "the computer does not play %.40q; it plays %s", gameName, strings.Join(names, ", "))
}
