package surface

import "iter"

// Route is a way across the board, one step at a time.
type Route struct {
	From Cell
	// Steps holds the direction of each step, as the diagram has it at the cell that the step leaves.
	Steps []Dir
}

// Slide yields each cell of the line from c in direction d, with the direction
// of the step onto it, until the line meets an edge or a cone point, or comes back to c.
func (b *Board) Slide(c Cell, d Dir) iter.Seq2[Cell, Dir] {
	return func(yield func(Cell, Dir) bool) {
		for at, heading := c, d; ; {
			next, onward := b.Step(at, heading)
			if next == NoCell || next == c || !yield(next, heading) {
				return
			}
			at, heading = next, onward
		}
	}
}

// Jump returns where a knight lands that goes two steps in the orthogonal
// direction long and one in short, at a right angle to it, and what the jump
// does to directions. It returns NoCell unless all three orders of the steps
// end on one cell, which they do not at an edge or round a cone point.
func (b *Board) Jump(c Cell, long, short Dir) (Cell, Twist) {
	end := b.walk(c, long, long, short)
	if end.to == NoCell || b.walk(c, long, short, long) != end || b.walk(c, short, long, long) != end {
		return NoCell, 0
	}
	return end.to, end.twist
}

// Trace returns the route that takes the given steps from c. They are given as
// they lie at c, and turn with each seam that is crossed. Each must exist.
func (b *Board) Trace(c Cell, dirs ...Dir) Route {
	route := Route{From: c, Steps: make([]Dir, len(dirs))}
	at := step{to: c}
	for i, d := range dirs {
		route.Steps[i] = at.twist.Apply(d)
		at = b.follow(at, d)
	}
	return route
}

func (b *Board) walk(c Cell, dirs ...Dir) step {
	at := step{to: c}
	for _, d := range dirs {
		if at = b.follow(at, d); at.to == NoCell {
			return step{to: NoCell}
		}
	}
	return at
}

// follow adds a step to a walk, in direction d as it lay where the walk began.
func (b *Board) follow(at step, d Dir) step {
	next := b.steps[at.to][at.twist.Apply(d)]
	return step{next.to, at.twist.Then(next.twist)}
}
