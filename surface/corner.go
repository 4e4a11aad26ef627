package surface

import "slices"

// Corner is one corner of a cell, named by the diagonal that points at it.
type Corner struct {
	Cell Cell
	Dir  Dir
}

// Cone is a point, away from any edge, where more or fewer than four corners
// meet. No direction is straight on there, so a diagonal aimed at it ends.
type Cone struct {
	Corners []Corner
}

// Cones returns the cone points, in the order of their first corners.
func (b *Board) Cones() []Cone {
	cones := make([]Cone, len(b.cones))
	for i, cone := range b.cones {
		cones[i].Corners = slices.Clone(cone.Corners)
	}
	return cones
}

// joinCorners derives the diagonal steps from the orthogonal ones.
//
// Asking only that up-then-left equal left-then-up would not do: where one or
// two corners meet, as on the sphere, both routes circle the point whole times
// and so agree.
func (b *Board) joinCorners() {
	inCone := map[Corner]bool{}
	for c := range b.Cells() {
		for d := NE; d < Dirs; d += 2 {
			ring := b.circle(Corner{c, d})
			if len(ring) == 4 {
				b.steps[c][d] = ring[2]
				continue
			}
			b.steps[c][d] = step{to: NoCell}
			if ring == nil || inCone[Corner{c, d}] {
				continue
			}
			var cone Cone
			for i, s := range ring {
				corner := Corner{s.to, s.twist.Apply(d.rotate(2 * i))}
				inCone[corner] = true
				cone.Corners = append(cone.Corners, corner)
			}
			b.cones = append(b.cones, cone)
		}
	}
}

// circle walks clockwise round the point at a corner. It returns each cell met,
// the first included, with the twist so far, or nil if an edge is in the way.
func (b *Board) circle(start Corner) []step {
	var ring []step
	at, toPoint := step{to: start.Cell}, start.Dir
	for {
		ring = append(ring, at)
		next := b.steps[at.to][at.twist.Apply(toPoint.rotate(-1))]
		if next.to == NoCell {
			return nil
		}
		at, toPoint = step{next.to, at.twist.Then(next.twist)}, toPoint.rotate(2)
		if (Corner{at.to, at.twist.Apply(toPoint)}) == start {
			return ring
		}
	}
}
