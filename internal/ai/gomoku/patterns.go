package gomoku

import "github.com/tabletope/tabletope/surface"

// prospect is what each side could make of an empty point.
type prospect struct {
	windows [axes]window
	shapes  [2]crossing
	appeal  [2]int16 // of a move there, for its windows and classes
}

// filled is the prospect of a taken point. Its windows are shut, so that no stone changes it.
var filled = prospect{windows: [axes]window{shut, shut, shut, shut}, appeal: [2]int16{-1 << 14, -1 << 14}}

// layer is the patterns of one position.
type layer struct {
	prospects []prospect
	sums      [2]inputs // by side, over all points
}

// patterns keeps the prospects of every point, for evaluation and move
// ordering. It takes each line to be straight and its points to be different,
// which a short ring or a line that crosses itself belies, so it proves nothing.
type patterns struct {
	layer
	model    *model
	watchers [][]watcher
	// earlier holds the layers that lift goes back to, and beyond its length their
	// spare memory. Copying a board is quicker than undoing a stone's changes.
	earlier []layer
	changes [2][changeSlots]change // by side: see place
}

// change is a stone's effect on one side's crossing at a point.
type change struct {
	centre   surface.Cell
	was, now crossing
}

// changeSlots is a power of two above the most windows that a point lies in.
const changeSlots = 64

func newPatterns(g *geometry, m *model) patterns {
	p := patterns{layer: layer{prospects: make([]prospect, len(g.ends))}, model: m, watchers: g.watchers}
	for c, windows := range g.ends {
		p.prospects[c] = m.prospectOf(windows) // which is idle, and adds nothing to the sums
	}
	return p
}

func (m *model) prospectOf(windows [axes]window) prospect {
	at := prospect{windows: windows}
	for s := range at.shapes {
		for axis, w := range windows {
			at.shapes[s] |= crossing(m.lines[w].shapes[s]) << (4 * axis)
			at.appeal[s] += m.lines[w].appeal[s]
		}
		k := m.classOf(at.shapes[s])
		at.appeal[s] += m.appeal[k].makes
		at.appeal[s^1] += m.appeal[k].spoils
	}
	return at
}

// save keeps the present layer for the next lift.
func (p *patterns) save() {
	n := len(p.earlier)
	if n == cap(p.earlier) {
		p.earlier = append(p.earlier, layer{})
	}
	p.earlier = p.earlier[:n+1]
	spare := p.earlier[n].prospects
	p.earlier[n], p.prospects = p.layer, append(spare[:0], p.prospects...)
}

// lift goes back to the layer saved last.
func (p *patterns) lift() {
	n := len(p.earlier) - 1
	p.layer, p.earlier[n].prospects = p.earlier[n], p.prospects
	p.earlier = p.earlier[:n]
}

// place revises the points that see a new stone on c. Whether a shape changes is
// past a processor's guessing, so it lists the changes without a branch, and then weighs them.
func (p *patterns) place(s side, c surface.Cell) {
	lines, prospects, changes := &p.model.lines, p.prospects, &p.changes
	changes[0][0], changes[1][0] = change{c, prospects[c].shapes[0], 0}, change{c, prospects[c].shapes[1], 0}
	prospects[c] = filled
	n0, n1, stone := uint(1), uint(1), window(1)<<(8*(s&1))
	for _, w := range p.watchers[c] {
		at, axis := &prospects[w.centre], w.axis%axes
		before := at.windows[axis]
		after := before | stone*window(w.bit)
		was, now := &lines[before], &lines[after]
		at.windows[axis] = after
		at.appeal[0] += now.appeal[0] - was.appeal[0]
		at.appeal[1] += now.appeal[1] - was.appeal[1]

		x, flip := at.shapes[0], crossing(was.shapes[0]^now.shapes[0])
		at.shapes[0] = x ^ flip<<(4*axis)
		changes[0][n0%changeSlots] = change{w.centre, x, at.shapes[0]}
		n0 += (uint(flip) + 0xf) >> 4
		x, flip = at.shapes[1], crossing(was.shapes[1]^now.shapes[1])
		at.shapes[1] = x ^ flip<<(4*axis)
		changes[1][n1%changeSlots] = change{w.centre, x, at.shapes[1]}
		n1 += (uint(flip) + 0xf) >> 4
	}
	p.weigh(0, changes[0][:n0])
	p.weigh(1, changes[1][:n1])
	prospects[c] = filled
}

// weigh brings the appeals and a side's sum up to date with the changes to its crossings.
func (p *patterns) weigh(s side, changes []change) {
	m, prospects, sum := p.model, p.prospects, &p.sums[s&1]
	for _, ch := range changes {
		was, now, at := m.classOf(ch.was), m.classOf(ch.now), &prospects[ch.centre]
		at.appeal[s&1] += m.appeal[now].makes - m.appeal[was].makes
		at.appeal[s.other()&1] += m.appeal[now].spoils - m.appeal[was].spoils
		// The compiler would not unroll a loop.
		out, in := &m.inputs[was], &m.inputs[now]
		sum[0][0] += in[0][0] - out[0][0]
		sum[0][1] += in[0][1] - out[0][1]
		sum[0][2] += in[0][2] - out[0][2]
		sum[0][3] += in[0][3] - out[0][3]
		sum[1][0] += in[1][0] - out[1][0]
		sum[1][1] += in[1][1] - out[1][1]
		sum[1][2] += in[1][2] - out[1][2]
		sum[1][3] += in[1][3] - out[1][3]
	}
}

func (p *patterns) value(mover side) int {
	return p.model.value(&p.sums[mover&1], &p.sums[mover.other()&1])
}
