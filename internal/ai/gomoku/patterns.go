package gomoku

import (
	"slices"

	"github.com/tabletope/tabletope/surface"
)

// prospect is what each side could make of an empty point.
type prospect struct {
	windows [axes]window
	shapes  [2]crossing
	worth   [2]int16
}

// revision is a prospect as it stood before a stone changed it.
type revision struct {
	cell surface.Cell
	was  prospect
}

// checkpoint is all that lift needs to take a stone back.
type checkpoint struct {
	revisions int
	total     [2]int32
}

// patterns keeps the prospects of every empty point, for evaluation and move
// ordering. It takes each line to be straight and its points to be different,
// which a short ring or a line that crosses itself belies, so it proves nothing.
type patterns struct {
	tables      *shapeTables
	watchers    [][]watcher
	prospects   []prospect // a taken point has no worth, and keeps the rest as it was
	total       [2]int32   // each side's worth, over all points
	journal     []revision
	checkpoints []checkpoint
}

func newPatterns(g *geometry) patterns {
	p := patterns{tables: sharedShapeTables(), watchers: g.watchers, prospects: make([]prospect, len(g.ends))}
	for c, windows := range g.ends {
		p.prospects[c] = p.tables.prospectOf(windows)
		p.total[0] += int32(p.prospects[c].worth[0])
		p.total[1] += int32(p.prospects[c].worth[1])
	}
	return p
}

func (t *shapeTables) prospectOf(windows [axes]window) prospect {
	at := prospect{windows: windows}
	for s := range at.shapes {
		for axis, w := range windows {
			at.shapes[s] |= crossing(t.shapes[w][s]) << (4 * axis)
		}
		at.worth[s] = t.worth[at.shapes[s]]
	}
	return at
}

// place revises the empty points that see a new stone on c.
func (p *patterns) place(s side, c surface.Cell, taken []bool) {
	p.checkpoints = append(p.checkpoints, checkpoint{len(p.journal), p.total})
	tables, prospects := p.tables, p.prospects
	journal := p.journal
	journal = append(journal, revision{c, prospects[c]})
	gain0, gain1 := -int32(prospects[c].worth[0]), -int32(prospects[c].worth[1])
	prospects[c].worth = [2]int16{}

	stone := window(1) << (8 * (s & 1))
	for _, w := range p.watchers[c] {
		if taken[w.centre] {
			continue
		}
		at, axis := &prospects[w.centre], w.axis%axes
		journal = append(journal, revision{w.centre, *at})
		at.windows[axis] |= stone * window(w.bit)
		now, nibble := &tables.shapes[at.windows[axis]], crossing(1)<<(4*axis)
		shapes0 := at.shapes[0]&^(0xf*nibble) | crossing(now[0])*nibble
		shapes1 := at.shapes[1]&^(0xf*nibble) | crossing(now[1])*nibble
		worth0, worth1 := tables.worth[shapes0], tables.worth[shapes1]
		gain0 += int32(worth0 - at.worth[0])
		gain1 += int32(worth1 - at.worth[1])
		at.shapes[0], at.shapes[1], at.worth[0], at.worth[1] = shapes0, shapes1, worth0, worth1
	}
	p.journal = journal
	p.total[0] += gain0
	p.total[1] += gain1
}

// lift takes back the stone placed last.
func (p *patterns) lift() {
	last := p.checkpoints[len(p.checkpoints)-1]
	prospects, undone := p.prospects, p.journal[last.revisions:]
	for _, r := range slices.Backward(undone) { // since a point can be revised twice
		prospects[r.cell] = r.was
	}
	p.total = last.total
	p.journal, p.checkpoints = p.journal[:last.revisions], p.checkpoints[:len(p.checkpoints)-1]
}
