package compose

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// blame records a fault and its culprits: the men without any one of which the
// rules would not make the same complaint. judgeWithout asks them.
func (c *Composition) blame(fault error, judgeWithout func(surface.Cell) error) {
	c.Fault = game.AsRefusal(fault)
	if c.Fault.Code == "start_castling" {
		return // it is the fault of a man who is not there
	}
	for _, man := range c.Draft.Men {
		var guilty bool
		if man.Role == "king" { // to take a king away is a fault of its own
			guilty = c.blamesKing(man)
		} else {
			other := judgeWithout(man.Cell)
			guilty = other == nil || other.Error() != fault.Error()
		}
		if guilty {
			c.Culprits = append(c.Culprits, man.Cell)
		}
	}
}

func (c *Composition) blamesKing(king diagram.Man) bool {
	switch c.Fault.Code {
	case "start_in_check":
		return king.Seat != c.Draft.ToMove
	case "start_kings":
		return slices.ContainsFunc(c.Draft.Men, func(man diagram.Man) bool {
			return man.Role == king.Role && man.Seat == king.Seat && man.Cell != king.Cell
		})
	}
	return false
}

// without returns a copy of pieces with one cell empty.
func without[Piece ~uint8](pieces []Piece, c surface.Cell) []Piece {
	rest := slices.Clone(pieces)
	rest[c] = 0
	return rest
}
