// Package jsonlines is the protocol of bots in any language: one JSON object a
// line, on standard input and output. docs/bots.md is its reference.
//
// [Bot] is the host's end, and [Serve] the bot's.
package jsonlines

import (
	"bytes"
	"encoding/json"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Version changes only if a bot written for the last one would break.
const Version = 1

// The types of message to a bot.
const (
	typeStart = "start"
	typeTurn  = "turn"
	typeEnd   = "end"
)

// Start is the game as a bot is told of it.
type Start struct {
	Game    string       `json:"game"`
	Options game.Options `json:"options"`
	Seat    game.Seat    `json:"seat"`
	// Seed is the bot's own, and says nothing of the game's.
	Seed uint64 `json:"seed"`
}

// Dialect is what the protocol must be told of a game.
type Dialect struct {
	// Board returns the board under a view.
	Board func(view any) (Board, error)
	// Choices returns what a view's seat may do. It is nil if views are [game.Lister]s.
	Choices func(view any) Choices
}

// Board is a grid of cells, numbered row by row, with their names and neighbours.
type Board struct {
	Width, Height int
	Name          func(surface.Cell) string
	// Step is as [surface.Board.Step].
	Step func(surface.Cell, surface.Dir) (surface.Cell, surface.Dir)
	// Adjacent gives the neighbours of each of Points, in a game that is played on a
	// graph. Such a board need not be a grid too.
	Points   int
	Adjacent func(surface.Cell) []surface.Cell
}

// Choices is what a bot may do in a turn.
type Choices struct {
	// Legal holds actions. If Costs is set, an action may also join several with spaces.
	Legal []string `json:"legal"`
	// Costs gives the cost of each of Legal, by its first character.
	Costs map[string]int `json:"costs,omitempty"`
}

type startMessage struct {
	Type     string `json:"type"`
	Protocol int    `json:"protocol"`
	Start
	Board boardTable `json:"board"`
}

type turnMessage struct {
	Type   string `json:"type"`
	TimeMs int64  `json:"timeMs"`
	View   any    `json:"view"`
	Choices
}

type endMessage struct {
	Type string `json:"type"`
	// Outcome names no seat, since a bot may have been shown another than it had.
	Outcome string `json:"outcome"`
	Reason  string `json:"reason"`
}

type answer struct {
	Action *string `json:"action"`
}

type boardTable struct {
	Width  int      `json:"width"`
	Height int      `json:"height"`
	Cells  []string `json:"cells"`
	// Neighbours gives, by cell and direction, the next cell and the direction there.
	Neighbours map[string]map[string][2]string `json:"neighbours"`
	Adjacent   map[string][]string             `json:"adjacent,omitempty"`
}

func (b Board) table() boardTable {
	table := boardTable{Width: b.Width, Height: b.Height, Neighbours: map[string]map[string][2]string{}, Adjacent: map[string][]string{}}
	for c := range surface.Cell(b.Width * b.Height) {
		steps := map[string][2]string{}
		for d := range surface.Dirs {
			if next, heading := b.Step(c, d); next != surface.NoCell {
				steps[d.String()] = [2]string{b.Name(next), heading.String()}
			}
		}
		table.Neighbours[b.Name(c)] = steps
	}
	for c := range surface.Cell(b.Points) {
		for _, next := range b.Adjacent(c) {
			table.Adjacent[b.Name(c)] = append(table.Adjacent[b.Name(c)], b.Name(next))
		}
	}
	for c := range surface.Cell(max(b.Width*b.Height, b.Points)) {
		table.Cells = append(table.Cells, b.Name(c))
	}
	return table
}

func (d Dialect) choices(view any) Choices {
	if d.Choices != nil {
		return d.Choices(view)
	}
	return Choices{Legal: view.(game.Lister).LegalActions()}
}

// parseAnswer returns the action in a line that is not blank.
func parseAnswer(line []byte) (string, error) {
	line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
	var given answer
	if err := json.Unmarshal(line, &given); err == nil && given.Action != nil {
		return *given.Action, nil
	}
	advice := "print anything else to standard error"
	switch {
	case bytes.HasPrefix(line, []byte("{'")):
		advice = "JSON has double quotes, so use a JSON encoder"
	case string(line) == "{":
		advice = "write it on one line"
	}
	return "", game.Refuse("bad_answer", `it wrote %.80q where an answer such as {"action":"…"} was due; %s`, line, advice)
}

func encodeLines(messages ...any) ([]byte, error) {
	var text bytes.Buffer
	for _, message := range messages {
		if err := json.NewEncoder(&text).Encode(message); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}
