package gomocup

import (
	"fmt"
	"slices"

	"github.com/tabletope/tabletope/games/gomoku"
	engine "github.com/tabletope/tabletope/internal/ai/gomoku"
	"github.com/tabletope/tabletope/surface"
)

// readPoint reads text in a form that begins "x,y", and returns the point and
// the numbers after it.
func readPoint(board *gomoku.Board, text, form string) (c surface.Cell, more []int, err error) {
	if board == nil {
		return surface.NoCell, nil, errNotStarted
	}
	values, err := numbers(text, form)
	if err != nil {
		return surface.NoCell, nil, err
	}
	if c = board.At(values[0], values[1]); c == surface.NoCell {
		last := pointText(board, surface.Cell(board.Len()-1))
		return c, nil, fmt.Errorf("%d,%d is off the board, which runs from 0,0 to %s", values[0], values[1], last)
	}
	return c, values[2:], nil
}

// readEmptyPoint is readPoint for a point that must have no stone.
func readEmptyPoint(stones engine.Setup, text, form string) (c surface.Cell, more []int, err error) {
	c, more, err = readPoint(stones.Board, text, form)
	if err == nil && taken(stones, c) {
		err = fmt.Errorf("%s is taken", pointText(stones.Board, c))
	}
	return c, more, err
}

func taken(stones engine.Setup, c surface.Cell) bool {
	return slices.Contains(stones.Own, c) || slices.Contains(stones.Other, c)
}

func pointText(board *gomoku.Board, c surface.Cell) string {
	x, y := board.XY(c)
	return fmt.Sprintf("%d,%d", x, y)
}
