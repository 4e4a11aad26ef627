package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/outside"
	"github.com/tabletope/tabletope/internal/protocol/jsonlines"
	"github.com/tabletope/tabletope/surface"
)

var gomokuParticulars = particulars{
	dialect:    jsonlines.Dialect{Board: gomokuBoard},
	decodeView: decodeAs[gomoku.View],
	nodes:      100_000,
	language:   language{protocol: outside.Gomocup, position: gomokuPosition, action: gomokuAction},
	opening:    openingStyle{plies: 5, nodes: 10_000, margin: 150, sensible: pointsNearStones},
}

func gomokuPosition(view any) (outside.Position, error) {
	v := view.(gomoku.View)
	at := outside.Position{Surface: v.Surface, Size: v.Size}
	board, err := gomoku.NewBoard(v.Surface, v.Size)
	if err != nil {
		return at, err
	}
	for _, action := range v.History {
		c, err := board.Parse(action)
		if err != nil {
			return at, err
		}
		x, y := board.XY(c)
		at.Moves = append(at.Moves, fmt.Sprintf("%d,%d", x, y))
	}
	return at, nil
}

func gomokuAction(view any, move string) (string, error) {
	v := view.(gomoku.View)
	board, err := gomoku.NewBoard(v.Surface, v.Size)
	if err != nil {
		return "", err
	}
	column, row, _ := strings.Cut(move, ",")
	x, errX := strconv.Atoi(strings.TrimSpace(column))
	y, errY := strconv.Atoi(strings.TrimSpace(row))
	if errX != nil || errY != nil || board.At(x, y) == surface.NoCell {
		return "", game.Refuse("bad_answer", "it answered %.200q, which is no point of the board", move)
	}
	return board.Name(board.At(x, y)), nil
}

// pointsNearStones returns the empty points within two steps of a stone.
func pointsNearStones(view any) []string {
	v := view.(gomoku.View)
	position, err := v.Position()
	if err != nil {
		return nil
	}
	board, near := position.Board(), map[string]bool{}
	for _, stone := range position.Moves() {
		for heading := range surface.Dir(8) {
			for c, d, steps := stone, heading, 0; steps < 2; steps++ {
				if c, d = board.Step(c, d); c == surface.NoCell {
					break
				}
				near[board.Name(c)] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(v.Legal), func(point string) bool { return !near[point] })
}

func gomokuBoard(view any) (jsonlines.Board, error) {
	v := view.(gomoku.View)
	board, err := gomoku.NewBoard(v.Surface, v.Size)
	if err != nil {
		return jsonlines.Board{}, err
	}
	return jsonlines.Board{Width: board.Width(), Height: board.Height(), Name: board.Name, Step: board.Step}, nil
}
