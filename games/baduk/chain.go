package baduk

import (
	"iter"
	"slices"

	"github.com/tabletope/tabletope/surface"
)

// Head returns a stone of the chain through the stone on c: the same for all its stones, until the next change.
func (g *Goban) Head(c surface.Cell) surface.Cell { return g.points[c].head }

// Chain yields the stones of the chain through the stone on c, beginning with c.
func (g *Goban) Chain(c surface.Cell) iter.Seq[surface.Cell] {
	return func(yield func(surface.Cell) bool) {
		for at := c; yield(at); {
			if at = g.points[at].next; at == c {
				return
			}
		}
	}
}

// ChainLen returns the number of stones in the chain through the stone on c.
func (g *Goban) ChainLen(c surface.Cell) int { return int(g.points[g.Head(c)].stones) }

// InAtari reports whether the chain through the stone on c has only one liberty.
func (g *Goban) InAtari(c surface.Cell) bool { return g.points[g.Head(c)].inAtari() }

// LastLiberty returns the one liberty of the chain through the stone on c, which must be in atari.
func (g *Goban) LastLiberty(c surface.Cell) surface.Cell {
	head := &g.points[g.Head(c)]
	return surface.Cell(head.sum / uint32(head.contacts))
}

// AppendLiberties appends those liberties of the chain through the stone on c
// that dst lacks, stopping once dst has limit points.
func (g *Goban) AppendLiberties(dst []surface.Cell, c surface.Cell, limit int) []surface.Cell {
	for stone := range g.Chain(c) {
		for _, n := range g.board.neighbours[stone] {
			if len(dst) >= limit {
				return dst
			}
			if g.At(n) == Empty && !slices.Contains(dst, n) {
				dst = append(dst, n)
			}
		}
	}
	return dst
}

// TwoLiberties returns the liberties of the chain through the stone on c, if it has exactly two.
// It is far quicker than [Goban.AppendLiberties], since it needs to find only one.
func (g *Goban) TwoLiberties(c surface.Cell) (first, second surface.Cell, ok bool) {
	head := g.Head(c)
	for stone := range g.Chain(c) {
		for _, n := range g.board.neighbours[stone] {
			if g.At(n) != Empty {
				continue
			}
			rest := g.points[head].chain
			for _, m := range g.board.neighbours[n] {
				if p := &g.points[m]; p.stone != Empty && p.head == head {
					rest.lose(n)
				}
			}
			if rest.contacts == 0 || !rest.inAtari() {
				return 0, 0, false
			}
			return n, surface.Cell(rest.sum / uint32(rest.contacts)), true
		}
	}
	return 0, 0, false
}
