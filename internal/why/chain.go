package why

import (
	"slices"

	"github.com/tabletope/tabletope/internal/topology"
	"github.com/tabletope/tabletope/surface"
)

var orthogonals = [...]surface.Dir{surface.N, surface.E, surface.S, surface.W}

// bonded gives a chain its paths: the bonds that hold it together, and those by which it meets a liberty across
// a seam. A chain that is taken or in atari also gets each to its last liberty, and each across a seam to a stone
// that hems it in. A lattice has no directions, and so no paths.
func (f Finding) bonded(b *surface.Board, root surface.Cell) Finding {
	if b == nil {
		return f
	}
	inChain := func(c surface.Cell) bool { return slices.Contains(f.Stones, c) }
	hunted := f.Kind != Chain
	stones, bonds := span(b, root, inChain)
	for _, c := range stones {
		for _, d := range orthogonals {
			n, _ := b.Step(c, d)
			if n == surface.NoCell || inChain(n) {
				continue
			}
			if across, liberty := topology.Crosses(b, c, d), slices.Contains(f.Liberties, n); across && liberty || hunted && (across || liberty) {
				bonds = append(bonds, b.Trace(c, d))
			}
		}
	}
	f = f.along(b, bonds...)
	if last := slices.IndexFunc(f.Crossings, func(c Crossing) bool { return c.Returns.Cell == f.Liberties[0] }); hunted && last > 0 {
		f.Crossings[0], f.Crossings[last] = f.Crossings[last], f.Crossings[0]
	}
	return f
}

// span returns the cells joined to root, and their bonds: a tree that crosses
// a seam only where it must, with every other bond that crosses one.
func span(b *surface.Board, root surface.Cell, joins func(surface.Cell) bool) (cells []surface.Cell, bonds []surface.Route) {
	reached, bonded := make([]bool, b.Len()), make([][surface.Dirs]bool, b.Len())
	bond := func(c surface.Cell, d surface.Dir, across bool) {
		n, heading := b.Step(c, d)
		if n == surface.NoCell || !joins(n) || bonded[c][d] || topology.Crosses(b, c, d) != across || reached[n] && !across {
			return
		}
		bonded[c][d], bonded[n][heading.Reverse()] = true, true
		bonds = append(bonds, b.Trace(c, d))
		if !reached[n] {
			reached[n], cells = true, append(cells, n)
		}
	}
	reached[root], cells = true, []surface.Cell{root}
	for flooded, i := 0, 0; i < len(cells); i++ {
		for _, seamward := range orthogonals {
			for ; flooded < len(cells); flooded++ {
				for _, d := range orthogonals {
					bond(cells[flooded], d, false)
				}
			}
			bond(cells[i], seamward, true)
		}
	}
	return cells, bonds
}
