package gomoku

import "sync"

// shape is what a stone would make along one line. Each is named for the best
// that it can become: an open three is a stone short of an open four, and so on.
type shape uint8

const (
	dead shape = iota // no room for five
	closedOne
	openOne
	closedTwo
	openTwo
	wideTwo // an open two that can become a wide three in several ways
	closedThree
	openThree
	wideThree // an open three that can become an open four in several ways
	four
	openFour
	five
	shapeCount
)

// reach is how many points along a line can share a winning set with its centre.
const reach = 4

// window is the eight points around a centre on one line, in order. The low
// byte marks side 0's stones and the high byte side 1's; both mark a point past
// the end of the line.
type window uint16

// shut is a window with no room at all.
const shut window = 0xffff

// swapped returns the window with the sides exchanged.
func (w window) swapped() window { return w>>8 | w<<8 }

// crossing is the shapes on a point's four lines, in four bits each.
type crossing uint16

func (x crossing) along(axis int) shape { return shape(x >> (4 * axis) & 0xf) }

// threatens reports whether some line has an open three or better.
func (x crossing) threatens() bool {
	return max(x.along(0), x.along(1), x.along(2), x.along(3)) >= openThree
}

// class numbers the crossings that differ by more than the order of their lines.
type class uint16

const (
	fiveClass class = iota
	openFourClass
	firstMixedClass
	// classCount adds the ways to choose four of the ten shapes up to a four, with repeats.
	classCount = int(firstMixedClass) + 13*12*11*10/24
)

// shapeTables turn windows into shapes and shapes into classes.
type shapeTables struct {
	shapes  [1 << 16][2]shape    // by window, then side
	classes [1 << 16]class       // by crossing
	members [classCount]crossing // a crossing of each class, with its best line lowest
}

var sharedShapeTables = sync.OnceValue(newShapeTables)

func newShapeTables() *shapeTables {
	t := new(shapeTables)
	// Adding a stone raises a window's number, so this order has each successor ready.
	for w := len(t.shapes) - 1; w >= 0; w-- {
		t.shapes[w][0] = t.classify(window(w))
		t.shapes[window(w).swapped()][1] = t.shapes[w][0]
	}
	t.members[fiveClass], t.members[openFourClass] = crossing(five), crossing(openFour)
	next := firstMixedClass
	for i := range t.classes {
		// Of the orders of four lines, the one with the best line lowest comes first.
		switch x := crossing(i).sorted(); {
		case x.along(0) >= five:
			t.classes[i] = fiveClass
		case x.along(0) == openFour:
			t.classes[i] = openFourClass
		case x == crossing(i):
			t.classes[i], t.members[next] = next, x
			next++
		default:
			t.classes[i] = t.classes[x]
		}
	}
	return t
}

func (x crossing) sorted() (sorted crossing) {
	lines := [axes]shape{x.along(0), x.along(1), x.along(2), x.along(3)}
	for _, pair := range [...][2]int{{0, 1}, {2, 3}, {0, 2}, {1, 3}, {1, 2}} { // a sorting network
		a, b := &lines[pair[0]], &lines[pair[1]]
		*a, *b = min(*a, *b), max(*a, *b)
	}
	for _, s := range lines {
		sorted = sorted<<4 | crossing(s)
	}
	return sorted
}

// classify returns the shape that side 0 makes by playing the window's centre.
func (t *shapeTables) classify(w window) shape {
	own, empty := uint8(w&^(w>>8)), ^uint8(w|w>>8)
	for start := range reach + 1 {
		if own>>start&0b1111 == 0b1111 { // any four in a row touch or straddle the centre
			return five
		}
	}
	var ways [shapeCount]int
	for slot := range 2 * reach {
		if empty>>slot&1 != 0 {
			ways[t.shapes[w|1<<slot][0]]++
		}
	}
	switch {
	case ways[five] > 1:
		return openFour
	case ways[five] > 0:
		return four
	case ways[openFour] > 1:
		return wideThree
	case ways[openFour] > 0:
		return openThree
	case ways[four] > 0:
		return closedThree
	case ways[wideThree] > 1:
		return wideTwo
	case ways[wideThree]+ways[openThree] > 0:
		return openTwo
	case ways[closedThree] > 0:
		return closedTwo
	case ways[wideTwo]+ways[openTwo] > 0:
		return openOne
	case ways[closedTwo] > 0:
		return closedOne
	}
	return dead
}
