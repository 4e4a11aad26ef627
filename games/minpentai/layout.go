package minpentai

// layout is a board before play. It lists Cyan's share: each later seat's is
// the one before it, turned by a half or, among four, by a quarter.
type layout struct {
	width, height, seats, lastStep int
	towers, rocks                  []Point
}

var layouts = map[string]layout{
	boardStandard: {
		width: 15, height: 10, seats: 2, lastStep: 96,
		towers: []Point{{1, 2}, {1, 7}},
		rocks:  []Point{{7, 2}, {5, 4}, {5, 5}},
	},
	boardLarge: {
		width: 21, height: 14, seats: 2, lastStep: 144,
		towers: []Point{{1, 3}, {1, 10}},
		rocks:  []Point{{10, 3}, {7, 6}, {7, 7}},
	},
	boardFour: {
		width: 21, height: 21, seats: 4, lastStep: 144,
		towers: []Point{{1, 8}, {1, 12}},
		rocks:  []Point{{10, 8}, {5, 4}, {4, 5}},
	},
}

// turnPoint carries a square from one seat's side of the board to the next seat's, n times.
func (r *Rules) turnPoint(at Point, n int) Point {
	for range n {
		if r.Seats == 2 {
			at = Point{r.Width - 1 - at.X, r.Height - 1 - at.Y}
		} else {
			at = Point{r.Width - 1 - at.Y, at.X}
		}
	}
	return at
}
