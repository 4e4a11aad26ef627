package pairing

import "slices"

const none = -1

// maximumMatching returns the most edges of a graph that share no vertex, by Edmonds' blossom algorithm.
func maximumMatching(vertices int, joined func(a, b int) bool) (size int) {
	m := matching{joined: joined, mate: slices.Repeat([]int{none}, vertices)}
	for root := range vertices {
		if m.mate[root] == none && m.augment(root) {
			size++
		}
	}
	return size
}

// matching is a set of edges, and the tree of alternating paths that is searched for one more.
type matching struct {
	joined func(a, b int) bool
	mate   []int

	// parent leads toward the root by an unmatched edge, and base names the blossom that a vertex is in.
	parent, base []int
	// outer lists the vertices that a path of even length reaches.
	outer []int
}

// augment looks for an alternating path from a free vertex to another, and flips it.
func (m *matching) augment(root int) bool {
	m.parent, m.base, m.outer = slices.Repeat([]int{none}, len(m.mate)), make([]int, len(m.mate)), []int{root}
	for v := range m.base {
		m.base[v] = v
	}
	for next := 0; next < len(m.outer); next++ {
		v := m.outer[next]
		for w, mate := range m.mate {
			switch {
			case m.base[v] == m.base[w] || mate == v || !m.joined(v, w):
			case w == root || mate != none && m.parent[mate] != none:
				m.contract(v, w)
			case m.parent[w] != none:
			case mate == none:
				m.parent[w] = v
				m.flip(w)
				return true
			default:
				m.parent[w], m.outer = v, append(m.outer, mate)
			}
		}
	}
	return false
}

func (m *matching) flip(end int) {
	for end != none {
		v := m.parent[end]
		further := m.mate[v]
		m.mate[end], m.mate[v], end = v, end, further
	}
}

// contract shrinks the odd cycle that an edge between two outer vertices closes.
func (m *matching) contract(v, w int) {
	stem, inside := m.commonBase(v, w), make([]bool, len(m.mate))
	for _, edge := range [][2]int{{v, w}, {w, v}} {
		for at, from := edge[0], edge[1]; m.base[at] != stem; at = m.parent[from] {
			inside[m.base[at]], inside[m.base[m.mate[at]]] = true, true
			m.parent[at], from = from, m.mate[at]
		}
	}
	for u, base := range m.base {
		if inside[base] {
			m.base[u] = stem
			if !slices.Contains(m.outer, u) {
				m.outer = append(m.outer, u)
			}
		}
	}
}

// commonBase returns where the paths from two outer vertices to the root meet.
func (m *matching) commonBase(v, w int) int {
	above := []int{m.base[v]}
	for v = m.base[v]; m.mate[v] != none; above = append(above, v) {
		v = m.base[m.parent[m.mate[v]]]
	}
	for w = m.base[w]; !slices.Contains(above, w); {
		w = m.base[m.parent[m.mate[w]]]
	}
	return w
}
