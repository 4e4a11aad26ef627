// Package roster turns what a person calls a player into an entrant: a built-in
// level, a bot or an outside engine. It holds all that bots need to know of each game.
package roster

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/entrant"
	"github.com/tabletope/tabletope/internal/outside"
	"github.com/tabletope/tabletope/internal/protocol/jsonlines"
	"github.com/tabletope/tabletope/players"
)

// particulars is what differs from game to game. The first two are required.
type particulars struct {
	dialect    jsonlines.Dialect
	decodeView func(json.RawMessage) (any, error)
	// nodes bounds a level that would otherwise think for a time, and so play differently on each run.
	nodes int64
	// rules lacks its definition.
	rules arena.Rules
	// shownSeat is the seat that a program is told it has.
	shownSeat func(game.Seat) game.Seat
	// check refuses an action in the terms of the view that a program was shown.
	check func(view any, action string) error
	// unaided makes a level that does without its learned policy, if the game has those.
	unaided func(level int, seed uint64) game.Player
	// language and opening are for the games that have engines of their own.
	language language
	opening  openingStyle
}

var byGame = map[string]particulars{
	gomoku.Name:    gomokuParticulars,
	shogi.Name:     shogiParticulars,
	chess.Name:     chessParticulars,
	baduk.Name:     goParticulars,
	minpentai.Name: minpentaiParticulars,
}

func decodeAs[View any](data json.RawMessage) (any, error) {
	var view View
	err := json.Unmarshal(data, &view)
	return view, err
}

// Settings are the terms on which entrants play. The limits are for those who have none of their own.
type Settings struct {
	// Nodes bounds a level's work on an action. At 0 each does its own fixed amount.
	Nodes int64
	// Time, if set, bounds a level's thought instead, or as well as Nodes. A seed then no longer decides a game.
	Time  time.Duration
	Clock outside.Clock
	// Timeout is a program's time for an answer, and Startup what its first has besides.
	Timeout, Startup time.Duration
	// Echo, if set, is given each line of a program's standard error, from any goroutine.
	Echo func(line string)
}

func (s Settings) limits() outside.Limits {
	return outside.Limits{Time: s.Time, Nodes: s.Nodes, Clock: s.Clock}
}

// DefaultSettings leaves a program time to be compiled as it starts.
func DefaultSettings() Settings {
	return Settings{Timeout: 5 * time.Second, Startup: 5 * time.Second}
}

// Roster finds the entrants of one game.
type Roster struct {
	definition *game.Definition
	settings   Settings
	particulars
}

// For returns the roster of a game.
func For(definition *game.Definition, settings Settings) (*Roster, error) {
	found, ok := byGame[definition.Name]
	switch {
	case definition.Name == tessera.Name:
		return nil, fmt.Errorf("%s is played alone, and bots play only against opponents", definition.Name)
	case !ok:
		return nil, fmt.Errorf("bots do not play %s", definition.Name)
	}
	return &Roster{definition, settings, found}, nil
}

// Rules returns the game as the arena needs it.
func (r *Roster) Rules() arena.Rules {
	rules := r.rules
	rules.Definition = r.definition
	return rules
}

// DecodeView turns a view's JSON back into the game's own type.
func (r *Roster) DecodeView(data json.RawMessage) (any, error) {
	view, err := r.decodeView(data)
	if err != nil {
		return nil, fmt.Errorf("the view is not one of %s: %w", r.definition.Name, err)
	}
	return view, nil
}

// Levels returns the game's levels, from the weakest.
func (r *Roster) Levels() (levels []entrant.Entrant) {
	for i, name := range players.Levels(r.definition.Name) {
		levels = append(levels, r.level(name, terms{}, players.Level(r.definition.Name, i+1)))
	}
	return levels
}

func (r *Roster) level(name string, t terms, maker players.Maker) entrant.Entrant {
	limits := cmp.Or(t.limits, r.settings.limits(), outside.Limits{Nodes: r.nodes})
	return entrant.Entrant{Name: name, Sit: func(at entrant.Seating) (entrant.Sitter, error) {
		player, err := maker(players.SeatSeed(at.Seed, at.Seat))
		return entrant.InProcess(limit(player, limits, t.threads)), err
	}}
}

// Level returns the level with a name, or with a number from 1.
func (r *Roster) Level(text string) (entrant.Entrant, error) {
	number, err := LevelNumber(r.definition.Name, text)
	if err != nil {
		return entrant.Entrant{}, err
	}
	return r.Levels()[number-1], nil
}

// LevelNumber reads a level's name or number.
func LevelNumber(gameName, text string) (int, error) {
	names := players.Levels(gameName)
	number, err := strconv.Atoi(text)
	if err != nil {
		number = slices.Index(names, strings.ToLower(text)) + 1
	}
	if number < 1 || number > len(names) {
		return 0, fmt.Errorf("%s has no level %.40q; its levels are 1 to %d, or %s", gameName, text, len(names), strings.Join(names, ", "))
	}
	return number, nil
}
