package season

// plot is the side of the square that a sigil is sold with.
const plot = 8

// Anchor returns the top left cell of the sigil of a site. The sites are every other plot, row by row.
func Anchor(site int) (y, x int) {
	row := site / 16
	return plot*row + 3, plot*(2*(site%16)+row%2) + 3
}

// onOuterRing reports whether a site is in the two outermost rings of plots.
func onOuterRing(site int) bool {
	y, x := Anchor(site)
	return min(y, x, Side-y, Side-x) < 2*plot
}

// condition is a sigil's letter in a view.
type condition byte

const (
	standing condition = 's'
	cracked  condition = 'c'
	ruin     condition = 'r'
)

type sigil struct {
	site  int
	owner Player
	// captured is in half-units.
	captured int
	// fellAt is the bell that made it a ruin.
	fellAt    int
	condition condition
	// failed is set if it failed the last census.
	failed bool
	// mistaken is set on a ruin that would have passed the next census. It has no bearing on play.
	mistaken bool
}

// weight is the sigil's claim on the pot, in half-units.
func (g *sigil) weight() int {
	if g.condition == ruin {
		return 1
	}
	return 2 + g.captured
}

// within reports whether the sigil's anchor is at most reach from a cell, on both axes.
func (g *sigil) within(reach, y, x int) bool {
	ownY, ownX := Anchor(g.site)
	return max(y-ownY, ownY-y, x-ownX, ownX-x) <= reach
}

// capture passes on the weight of a fallen sigil. The sigils are oldest first.
func capture(sigils []sigil, fallen int) Fall {
	g := &sigils[fallen]
	fall := Fall{Site: g.site, Heir: -1, Weight: 1 + g.captured}
	g.captured = 0
	heir := nearestStanding(sigils[:fallen], g.site)
	if heir == nil {
		heir = nearestStanding(sigils[fallen:], g.site)
	}
	if heir != nil {
		heir.captured += fall.Weight
		fall.Heir = heir.site
	}
	return fall
}

// nearestStanding gives a tie to the older sigil, and returns nil if none stands.
func nearestStanding(sigils []sigil, site int) (nearest *sigil) {
	y, x := Anchor(site)
	least := 0
	for i := range sigils {
		g := &sigils[i]
		otherY, otherX := Anchor(g.site)
		distance := (otherY-y)*(otherY-y) + (otherX-x)*(otherX-x)
		if g.condition == standing && (nearest == nil || distance < least) {
			nearest, least = g, distance
		}
	}
	return nearest
}
