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

// crossing is the shapes on a point's four lines, in four bits each.
type crossing uint16

// The worth of an empty point to a side is the sum of shapeWorth over its four
// lines, plus the product of shapeForce for every two of them: games are won
// where lines meet.
var (
	shapeWorth = [shapeCount]int16{
		openOne: 1, closedTwo: 2, openTwo: 5, wideTwo: 18, closedThree: 20,
		openThree: 132, wideThree: 200, four: 214, openFour: 600, five: 1000,
	}
	shapeForce = [shapeCount]int16{
		closedTwo: 1, openTwo: 5, wideTwo: 5, closedThree: 7,
		openThree: 11, wideThree: 12, four: 37, openFour: 37, five: 37,
	}
)

// shapeTables turn windows into shapes and shapes into worth.
type shapeTables struct {
	shapes [1 << 16][2]shape // by window, then side
	worth  [1 << 16]int16    // by crossing
}

var sharedShapeTables = sync.OnceValue(newShapeTables)

func newShapeTables() *shapeTables {
	t := new(shapeTables)
	// Adding a stone raises a window's number, so this order has each successor ready.
	for w := len(t.shapes) - 1; w >= 0; w-- {
		t.shapes[w][0] = t.classify(window(w))
		t.shapes[w>>8|w&0xff<<8][1] = t.shapes[w][0]
		t.worth[w] = crossing(w).worth()
	}
	return t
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

func (x crossing) worth() (worth int16) {
	var force int16
	for ; x != 0; x >>= 4 {
		if s := shape(x & 0xf); s < shapeCount {
			worth += shapeWorth[s] + force*shapeForce[s]
			force += shapeForce[s]
		}
	}
	return worth
}
