// Package scores is Tessera's leaderboards: which boards there are, the AT
// Protocol record of a score, what makes a run or a record count, and the
// server's own board for guests. docs/leaderboards.md is the manual.
//
// Only [Boards] uses a database. All else is pure, and is told the time.
package scores

import (
	"strings"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
)

// Measure is what a board ranks by.
type Measure string

// The measures.
const (
	Points Measure = "points"
	Length Measure = "length"
)

var measures = []Measure{Points, Length}

var modes = []tessera.Mode{tessera.Whole, tessera.Front}

// version must rise with any change to the rules that moves scores.
const version = "v1"

// Board identifies one table of scores.
type Board struct {
	Mode tessera.Mode
	// Day is a daily's date, as YYYY-MM-DD, and empty for open play.
	Day     string
	Measure Measure
}

// ID is a record's "game", such as tessera-front-len-daily-v1-2026-10-16.
func (b Board) ID() string {
	id := "tessera-"
	if b.Mode != tessera.Whole {
		id += string(b.Mode) + "-"
	}
	if b.Measure == Length {
		id += "len-"
	}
	if b.Day == "" {
		return id + "open-" + version
	}
	return id + "daily-" + version + "-" + b.Day
}

// Unit is a record's "unit".
func (b Board) Unit() string {
	if b.Measure == Length {
		return "cells"
	}
	return "points"
}

// parseBoard is the inverse of [Board.ID].
func parseBoard(id string) (_ Board, ok bool) {
	_, day, daily := strings.Cut(id, "-daily-"+version+"-")
	if _, err := parseDay(day); daily && err != nil {
		return Board{}, false
	}
	for _, b := range boardsOf(day) {
		if b.ID() == id {
			return b, true
		}
	}
	return Board{}, false
}

// boardsOf lists the boards of one daily, or of open play.
func boardsOf(day string) (boards []Board) {
	for _, mode := range modes {
		for _, measure := range measures {
			boards = append(boards, Board{mode, day, measure})
		}
	}
	return boards
}

// parseDay returns the start of a date in UTC.
func parseDay(day string) (time.Time, error) {
	start, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return start, game.Refuse("bad_day", "a day is a date such as 2026-10-16, not %.40q", day)
	}
	return start, nil
}
