// Package lineup makes computer players by game and level. It names no game, so
// a WebAssembly program links only the engines that it lists.
package lineup

import (
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// Engine is the computer player of one game.
type Engine struct {
	Game   string
	Levels []string
	New    func(level int, seed uint64) game.Player
}

// Lineup is a list of engines. Package players documents its methods.
type Lineup []Engine

// Levels names a game's levels, from the weakest.
func (l Lineup) Levels(gameName string) []string {
	e, _ := l.find(gameName)
	return slices.Clone(e.Levels)
}

// New returns a game's player at a level from 1.
func (l Lineup) New(gameName string, level int, seed uint64) (game.Player, error) {
	e, err := l.find(gameName)
	if err != nil {
		return nil, err
	}
	if level < 1 || level > len(e.Levels) {
		return nil, game.Refuse("bad_level", "the levels of %s are 1 to %d, not %d", gameName, len(e.Levels), level)
	}
	return e.New(level, seed), nil
}

// NewAnalyser returns a game's player at full strength.
func (l Lineup) NewAnalyser(gameName string, seed uint64) (game.Analyser, error) {
	e, err := l.find(gameName)
	if err != nil {
		return nil, err
	}
	analyser, ok := e.New(len(e.Levels), seed).(game.Analyser)
	if !ok {
		return nil, game.Refuse("no_analysis", "%s has no analysis: what comes next is hidden, so it has no best line", gameName)
	}
	return analyser, nil
}

func (l Lineup) find(gameName string) (Engine, error) {
	var names []string
	for _, e := range l {
		if e.Game == gameName {
			return e, nil
		}
		names = append(names, e.Game)
	}
	return Engine{}, game.Refuse("unknown_game", "the computer does not play %.40q; it plays %s", gameName, strings.Join(names, ", "))
}
