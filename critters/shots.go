package critters

import "iter"

// The experiments' places are measured from the target's anchor, for a shot that flies north.
const (
	usualRange    = 20
	nearestRange  = 6
	farthestRange = 68
	widestAim     = 20
)

var (
	target     = []Cell{{0, 0}}
	behindWall = []Cell{{-16, 0}}
	wall       = []Cell{{0, -32}, {0, -24}, {0, -16}, {0, -8}, {0, 0}, {0, 8}, {0, 16}, {0, 24}, {0, 32}}

	allDirections = []Direction{North, East, South, West}
	northOnly     = []Direction{North}
	bothPhases    = []int{0, 2}
	asStamped     = []int{0}
)

type shot struct {
	pieces    [4]Pattern
	direction Direction
	phase     int // how many ticks it has already flown
	from      Cell
}

// shots yields every aim for each direction and phase.
func shots(pieces [4]Pattern, directions []Direction, phases []int) iter.Seq[shot] {
	return func(yield func(shot) bool) {
		for _, direction := range directions {
			for _, phase := range phases {
				for aim := -widestAim; aim <= widestAim; aim += 2 {
					if !yield(shot{pieces, direction, phase, Cell{usualRange, aim}}) {
						return
					}
				}
			}
		}
	}
}

// anchor turns the shot's box about the block at the target's anchor.
func (s shot) anchor() Cell {
	at := s.from
	height, width := roundUpToEven(s.pieces[North].Height()), roundUpToEven(s.pieces[North].Width())
	for range s.direction {
		at, height, width = Cell{at.X, 2 - at.Y - height}, width, height
	}
	return at
}

// firingRange is a board with the target's anchor at (origin, origin).
type firingRange struct {
	*Board
	origin      int
	generations int
}

// fire sets up a valid card's shot, to be watched for some bells. Nothing moves
// more than a cell a tick, so the frame is too far for its effect to come back
// to the targets in that time.
func (c Card) fire(s shot, bells int, posts, sigils []Cell) firingRange {
	const clearance = 47 // odd, and beyond the ends of the wall and the frame
	r := firingRange{generations: bells * BellGenerations}
	r.origin = r.generations/2 + clearance
	r.Board, _ = NewBoard(2*r.origin+2, 2*r.origin+2, Frame, c.Rule) // the rule is valid
	stamp := func(p Pattern, anchors ...Cell) {
		for _, at := range anchors {
			_ = r.Stamp(r.origin+at.Y, r.origin+at.X, p) // far from the frame
		}
	}
	stamp(s.pieces[s.direction], s.anchor())
	r.run(s.phase)
	stamp(c.Post, posts...)
	stamp(c.Sigil, sigils...)
	return r
}

func (r firingRange) whole(at Cell, p Pattern) bool {
	return r.Whole(r.origin+at.Y, r.origin+at.X, p)
}

// watch runs the shot, and returns for each anchor the generations at which its piece is not whole.
func (r firingRange) watch(p Pattern, anchors []Cell) (broken [][]int) {
	broken = make([][]int, len(anchors))
	for generation := 1; generation <= r.generations; generation++ {
		r.run(1)
		for i, at := range anchors {
			if !r.whole(at, p) {
				broken[i] = append(broken[i], generation)
			}
		}
	}
	return broken
}
