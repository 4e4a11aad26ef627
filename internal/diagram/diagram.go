// Package diagram describes a position on a grid in the terms that a drawing
// needs, with no rules. The terminal, SVG and the browser all draw from it.
package diagram

import (
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/surface"
)

// Diagram is a board and what stands on it.
type Diagram struct {
	// Board is nil if Lattice is set.
	Board   *surface.Board
	Lattice *Lattice
	// Surface names the gluing.
	Surface string
	// Ground is Points if it is empty, and ChartHeight the board's height if it is 0.
	Ground      Ground
	ChartHeight int
	// Columns and Rows label the margins, and Names the cells.
	Columns, Rows, Names []string
	// Stars are the points that are marked on the empty board.
	Stars  []surface.Cell
	Stones []Stone
	// Lines are the winning lines.
	Lines [][]Visit
	// Field is set, in place of stones and lines, if pieces stand inside the cells.
	Field *Field
	// Tableau is set, in place of stones and lines, if men move from square to square.
	Tableau *Tableau
	// Goban is set, beside the stones, in a game of Go.
	Goban *Goban
}

// Ground is the way in which an empty board is marked out.
type Ground string

// The grounds of gomoku, shogi and chess.
const (
	Points    Ground = "points"
	Squares   Ground = "squares"
	Chequered Ground = "chequered"
)

// Stone is a seat's stone on a cell.
type Stone struct {
	Cell surface.Cell
	Seat game.Seat
	// Number is that of the move that played it, from 1, or 0 if it was there at the start.
	Number int
	// Last marks the stone just played, and Dead one that is taken off before the count.
	Last, Dead bool
}

// Visit is a line passing straight through a cell.
type Visit struct {
	Cell    surface.Cell
	Heading surface.Dir
}

// Of returns the diagram of a game's view.
func Of(view any) (Diagram, error) {
	switch v := view.(type) {
	case gomoku.View:
		return ofGomoku(v)
	case shogi.View:
		return ofShogi(v)
	case chess.View:
		return ofChess(v)
	case baduk.View:
		return ofGo(v)
	case minpentai.View:
		return ofMinpentai(v)
	}
	return Diagram{}, game.Refuse("no_diagram", "this game has no diagram")
}

// labelled returns an empty board whose cells are named by the column, and then the row.
// A column's name is one character, or on the widest boards two letters.
func labelled(board *surface.Board, surfaceName string, name func(surface.Cell) string) Diagram {
	d := Diagram{Board: board, Surface: surfaceName}
	for c := range board.Cells() {
		d.Names = append(d.Names, name(c))
	}
	for y := range board.Height() {
		d.Rows = append(d.Rows, name(board.At(0, y))[1:])
	}
	for x := range board.Width() {
		d.Columns = append(d.Columns, strings.TrimSuffix(name(board.At(x, 0)), d.Rows[0]))
	}
	return d
}

// Whole returns the diagram of a game with nothing hidden, for one who holds its record.
func Whole(p *game.Playthrough) (Diagram, error) {
	if p.Definition().Name != minpentai.Name {
		return Of(p.View(game.NoSeat))
	}
	position, err := minpentai.ParsePosition(p.Record().Options, p.Position())
	if err != nil {
		return Diagram{}, err
	}
	return Of(position.View(game.NoSeat))
}
