// Package topology says what surface a board is, and which steps cross its
// seams, from its step tables alone.
package topology

import "github.com/tabletope/tabletope/surface"

// Topology holds the invariants by which every connected surface is told from every other.
type Topology struct {
	Orientable bool `json:"orientable"`
	// Euler is the Euler characteristic: vertices, less edges, plus faces.
	Euler int `json:"euler"`
	// Boundaries is the number of closed curves that the unglued edges make.
	Boundaries int `json:"boundaries"`
	// Genus counts handles on an orientable surface, and cross-caps on any other.
	Genus int `json:"genus"`
}

// classify classifies a board that is in one piece.
func classify(b *surface.Board) Topology {
	t := Topology{Orientable: orientable(b)}
	// Each cell is a face. Corners are joined into vertices, and those into the boundaries that they lie on.
	vertices, halfEdges := newPartition(corners*b.Len()), 0
	var rim [][2]int
	for c := range b.Cells() {
		for side := surface.N; side < surface.Dirs; side += 2 {
			left, right := (side+surface.Dirs-1)%surface.Dirs, side+1
			next, _ := b.Step(c, side)
			if halfEdges++; next == surface.NoCell {
				halfEdges++
				rim = append(rim, [2]int{corner(c, left), corner(c, right)})
				continue
			}
			// The corner ahead and to the left here is behind and to the left there.
			twist := b.Twist(c, side)
			vertices.join(corner(c, left), corner(next, twist.Apply(right.Reverse())))
			vertices.join(corner(c, right), corner(next, twist.Apply(left.Reverse())))
		}
	}
	t.Euler = vertices.classes - halfEdges/2 + b.Len()
	for _, ends := range rim {
		if !vertices.join(ends[0], ends[1]) { // just one edge of each boundary closes it
			t.Boundaries++
		}
	}
	if t.Genus = 2 - t.Euler - t.Boundaries; t.Orientable {
		t.Genus /= 2
	}
	return t
}

const corners = 4

func corner(c surface.Cell, diagonal surface.Dir) int { return corners*int(c) + int(diagonal/2) }

// orientable reports whether no walk comes back mirrored.
func orientable(b *surface.Board) bool {
	seen, mirrored := make([]bool, b.Len()), make([]bool, b.Len())
	seen[0] = true
	for queue := []surface.Cell{0}; len(queue) > 0; queue = queue[1:] {
		for side := surface.N; side < surface.Dirs; side += 2 {
			next, _ := b.Step(queue[0], side)
			switch arrives := mirrored[queue[0]] != b.Twist(queue[0], side).Mirrors(); {
			case next == surface.NoCell:
			case !seen[next]:
				seen[next], mirrored[next], queue = true, arrives, append(queue, next)
			case mirrored[next] != arrives:
				return false
			}
		}
	}
	return true
}

// partition is a union-find structure.
type partition struct {
	parents []int
	classes int
}

func newPartition(n int) *partition {
	p := &partition{parents: make([]int, n), classes: n}
	for i := range p.parents {
		p.parents[i] = i
	}
	return p
}

func (p *partition) root(i int) int {
	for p.parents[i] != i {
		p.parents[i] = p.parents[p.parents[i]]
		i = p.parents[i]
	}
	return i
}

// join reports whether the two were apart.
func (p *partition) join(a, b int) bool {
	if a, b = p.root(a), p.root(b); a == b {
		return false
	}
	p.parents[a] = b
	p.classes--
	return true
}
