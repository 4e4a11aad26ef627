package diagram

import (
	"strconv"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/surface"
)

// Field is the contents of a board whose pieces stand inside its cells, some in the dark.
type Field struct {
	// Lit says for each cell whether it is in sight.
	Lit    []bool
	Pieces []Piece
}

// Piece is a rock, or a seat's piece.
type Piece struct {
	Cell    surface.Cell
	Kind    minpentai.Kind
	Seat    game.Seat
	Heading surface.Dir
	// Remembered is set for a tower that was last seen at the step SeenAt.
	Remembered bool
	SeenAt     int
}

func ofMinpentai(view minpentai.View) (Diagram, error) {
	board, err := surface.New(view.Gluing())
	if err != nil {
		return Diagram{}, err
	}
	field := &Field{}
	d := Diagram{Board: board, Surface: surface.Plane, Field: field}
	if view.Wrap {
		d.Surface = surface.Cylinder
	}
	for x := range view.Width {
		d.Columns = append(d.Columns, strconv.Itoa(x))
	}
	for y, row := range view.Sight {
		d.Rows = append(d.Rows, strconv.Itoa(y))
		for x, digit := range row {
			d.Names = append(d.Names, d.Columns[x]+","+d.Rows[y])
			field.Lit = append(field.Lit, digit == '1')
		}
	}
	for _, rock := range view.Rocks {
		field.Pieces = append(field.Pieces, Piece{Cell: board.At(rock.X, rock.Y), Kind: minpentai.Rock})
	}
	for _, mark := range view.Marks {
		field.Pieces = append(field.Pieces, Piece{Cell: board.At(mark.X, mark.Y), Kind: minpentai.Tower, Seat: mark.Seat, Remembered: true, SeenAt: mark.Step})
	}
	for _, p := range view.Pieces {
		piece := Piece{Cell: board.At(p.X, p.Y), Kind: p.Kind, Seat: p.Seat}
		if p.Heading != nil {
			piece.Heading = *p.Heading
		}
		field.Pieces = append(field.Pieces, piece)
	}
	return d, nil
}
