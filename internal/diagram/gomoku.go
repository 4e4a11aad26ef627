package diagram

import (
	"github.com/tabletope/tabletope/games/gomoku"
)

func ofGomoku(view gomoku.View) (Diagram, error) {
	position, err := view.Position()
	if err != nil {
		return Diagram{}, err
	}
	board := position.Board()
	d := Diagram{Board: board.Board, Surface: view.Surface}
	for c := range board.Cells() {
		d.Names = append(d.Names, board.Name(c))
	}
	for i := range view.Size {
		d.Columns = append(d.Columns, board.Name(board.At(i, 0))[:1])
		d.Rows = append(d.Rows, board.Name(board.At(0, i))[1:])
	}
	for _, c := range position.Moves() {
		d.Stones = append(d.Stones, Stone{Cell: c, Seat: position.At(c).Seat()})
	}
	for _, line := range view.Lines {
		visits := make([]Visit, len(line))
		for i, visit := range line {
			c, err := board.Parse(visit.Point)
			if err != nil {
				return Diagram{}, err
			}
			visits[i] = Visit{Cell: c, Heading: visit.Heading}
		}
		d.Lines = append(d.Lines, visits)
	}
	return d, nil
}
