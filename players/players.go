// Package players offers the computer players of every game, by level, and
// plays them against each other and against players of your own.
package players

import (
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/games/tessera"
	badukai "github.com/tabletope/tabletope/internal/ai/baduk"
	chessai "github.com/tabletope/tabletope/internal/ai/chess"
	gomokuai "github.com/tabletope/tabletope/internal/ai/gomoku"
	minpentaiai "github.com/tabletope/tabletope/internal/ai/minpentai"
	shogiai "github.com/tabletope/tabletope/internal/ai/shogi"
	tesseraai "github.com/tabletope/tabletope/internal/ai/tessera"
)

// engine is the computer player of one game.
type engine struct {
	game   string
	levels []string
	new    func(level int, seed uint64) game.Player
}

// grades names the levels of the games that are played by search.
var grades = []string{"beginner", "casual", "club", "expert", "full-strength"}

var engines = []engine{
	{gomoku.Name, grades, func(level int, seed uint64) game.Player { return gomokuai.New(level, seed) }},
	{shogi.Name, grades, func(level int, seed uint64) game.Player { return shogiai.New(level, seed) }},
	{chess.Name, grades, func(level int, seed uint64) game.Player { return chessai.New(level, seed) }},
	{baduk.Name, grades, func(level int, seed uint64) game.Player { return badukai.New(level, seed) }},
	{minpentai.Name, minpentaiai.Rungs, func(level int, seed uint64) game.Player {
		return Orient(minpentaiai.New(level, seed))
	}},
	{tessera.Name, []string{"forager"}, func(int, uint64) game.Player { return tesseraai.New() }},
}

// Levels names the levels of a game, from level 1, which a child can beat, to
// full strength. The names are stable. A game with no computer player has none.
func Levels(gameName string) []string {
	e, _ := findEngine(gameName)
	return slices.Clone(e.levels)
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
	e, err := findEngine(gameName)
	if err != nil {
		return nil, err
	}
	if level < 1 || level > len(e.levels) {
		return nil, game.Refuse("bad_level", "the levels of %s are 1 to %d, not %d", gameName, len(e.levels), level)
	}
	return e.new(level, seed), nil
}

// NewAnalyser returns the named game's player at full strength. It refuses with
// the code "no_analysis" if that player cannot give a line of play.
func NewAnalyser(gameName string, seed uint64) (game.Analyser, error) {
	e, err := findEngine(gameName)
	if err != nil {
		return nil, err
	}
	analyser, ok := e.new(len(e.levels), seed).(game.Analyser)
	if !ok {
		return nil, game.Refuse("no_analysis", "%s has no analysis: what comes next is hidden, so it has no best line", gameName)
	}
	return analyser, nil
}

func findEngine(gameName string) (engine, error) {
	var names []string
	for _, e := range engines {
		if e.game == gameName {
			return e, nil
		}
		names = append(names, e.game)
	}
	return engine{}, game.Refuse("unknown_game", "the computer does not play %.40q; it plays %s", gameName, strings.Join(names, ", "))
}
