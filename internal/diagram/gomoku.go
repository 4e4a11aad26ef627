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
	d := labelled(board.Board, view.Surface, board.Name)
	for i, c := range position.Moves() {
		d.Stones = append(d.Stones, Stone{Cell: c, Seat: position.At(c).Seat(), Number: i + 1, Last: i+1 == len(view.History)})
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
