package why

import (
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/internal/topology"
	"github.com/tabletope/tabletope/surface"
)

// Crossing is a step across a seam.
type Crossing struct {
	Leaves  Gate `json:"leaves"`
	Returns Gate `json:"returns"`
	// The step swaps left and right if it is Mirrored, and then makes so many quarter Turns clockwise.
	Mirrored bool `json:"mirrored"`
	Turns    int  `json:"turns"`
}

// Gate is where a path meets the border. Directions are numbered as in a [diagram.Layout].
type Gate struct {
	Cell surface.Cell `json:"cell"`
	// Toward is the direction from the cell's centre to where the path meets the border.
	Toward int `json:"toward"`
	// Side is the side of the board there, or a diagonal for its corner.
	Side int `json:"side"`
}

// along gives the finding its routes, and their crossings.
func (f Finding) along(b *surface.Board, routes ...surface.Route) Finding {
	f.Paths = diagram.StepsOf(b, routes)
	for _, route := range routes {
		at := route.From
		for _, d := range route.Steps {
			next, heading := b.Step(at, d)
			if topology.Crosses(b, at, d) {
				twist := b.Twist(at, d)
				f.Crossings = append(f.Crossings, Crossing{gate(b, at, d), gate(b, next, heading.Reverse()), twist.Mirrors(), int(twist % 4)})
			}
			at = next
		}
	}
	return f
}

func gate(b *surface.Board, c surface.Cell, toward surface.Dir) Gate {
	side := toward
	if toward.Diagonal() {
		before, after := toward-1, (toward+1)%surface.Dirs
		switch first, second := topology.Crosses(b, c, before), topology.Crosses(b, c, after); {
		case first && !second:
			side = before
		case second && !first:
			side = after
		}
	}
	return Gate{c, int(toward), int(side)}
}
