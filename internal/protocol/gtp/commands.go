package gtp

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/games/baduk"
)

// The failures whose words the protocol fixes.
var (
	errUnknown    = errors.New("unknown command")
	errSyntax     = errors.New("syntax error")
	errSize       = errors.New("unacceptable size")
	errIllegal    = errors.New("illegal move")
	errUndo       = errors.New("cannot undo")
	errNotEmpty   = errors.New("board not empty")
	errStones     = errors.New("invalid number of stones")
	errVertexList = errors.New("bad vertex list")
	errLoad       = errors.New("cannot load file")
)

// command is what a word asks for, and how many arguments it takes.
type command struct {
	least, most int
	run         handler
}

type handler func(args []string) (answer string, err error)

func (s *session) listCommands() map[string]command {
	says := func(answer string) handler { return func([]string) (string, error) { return answer, nil } }
	return map[string]command{
		"protocol_version":    {0, 0, says("2")},
		"name":                {0, 0, says("Tabletope")},
		"version":             {0, 0, says(s.Version)},
		"known_command":       {1, 1, s.knownCommand},
		"list_commands":       {0, 0, s.commandNames},
		"quit":                {0, 0, s.quit},
		"boardsize":           {1, 1, s.boardSize},
		"tabletope-surface":   {0, 1, s.surface},
		"clear_board":         {0, 0, s.clearBoard},
		"komi":                {1, 1, s.setKomi},
		"fixed_handicap":      {1, 1, s.fixedHandicap},
		"place_free_handicap": {1, 1, s.placeFreeHandicap},
		"set_free_handicap":   {0, maxLine, s.setFreeHandicap},
		"loadsgf":             {1, 2, s.loadSGF},
		"play":                {2, 2, s.play},
		"undo":                {0, 0, s.undo},
		"genmove":             {1, 1, s.generate(manner{plays: true})},
		"kgs-genmove_cleanup": {1, 1, s.generate(manner{plays: true, cleanup: true})},
		"reg_genmove":         {1, 1, s.generate(manner{})},
		"time_settings":       {3, 3, s.timeSettings},
		"time_left":           {3, 3, s.timeLeft},
		"final_score":         {0, 0, s.finalScore},
		"final_status_list":   {1, 1, s.finalStatusList},
		"showboard":           {0, 0, s.showBoard},
	}
}

func (s *session) obey(words []string) (string, error) {
	if len(words) == 0 {
		return "", errUnknown
	}
	switch c, known := s.commands[strings.ToLower(words[0])]; {
	case !known:
		return "", errUnknown
	case len(words)-1 < c.least || len(words)-1 > c.most:
		return "", errSyntax
	default:
		return c.run(words[1:])
	}
}

func (s *session) knownCommand(args []string) (string, error) {
	_, known := s.commands[strings.ToLower(args[0])]
	return strconv.FormatBool(known), nil
}

func (s *session) commandNames([]string) (string, error) {
	return strings.Join(slices.Sorted(maps.Keys(s.commands)), "\n"), nil
}

func (s *session) quit([]string) (string, error) {
	s.quitting = true
	return "", nil
}

func parseColour(word string) (baduk.Stone, error) {
	switch strings.ToLower(word) {
	case "b", "black":
		return baduk.Black, nil
	case "w", "white":
		return baduk.White, nil
	}
	return baduk.Empty, errSyntax
}

// parseInt reads the protocol's int, which has 31 bits and no sign.
func parseInt(word string) (int, error) {
	n, err := strconv.ParseUint(word, 10, 31)
	if err != nil {
		return 0, errSyntax
	}
	return int(n), nil
}
