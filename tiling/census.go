package tiling

// Census counts the parts of a drawing from its points alone.
type Census struct {
	// Vertices counts the places where walls end, and Edges the walls.
	// A wall counts once only if both of its cells draw it alike.
	Vertices, Edges, Faces int
	// Sides counts the walls of every cell, and so its corners too. Sides/Faces is
	// the mean number of neighbours, and Sides/Vertices that of cells at a vertex.
	Sides int
	// Neighbours holds for each cell the cell across each of its walls, or -1 if no cell shares it.
	Neighbours [][]int
}

// place is a point of the torus, in grains.
type place struct{ x, y int32 }

func (d Drawing) placeOf(p Point) place {
	return place{int32(wrap(int(p.X*Grain), d.Width*Grain)), int32(wrap(int(p.Y*Grain), d.Height*Grain))}
}

// Census takes the census of the drawing.
func (d Drawing) Census() Census {
	type side struct{ cell, wall int }
	leaving := make(map[place][]side, 2*len(d.Cells))
	for cell, outline := range d.Cells {
		for i, wall := range outline {
			start := d.placeOf(wall[0])
			leaving[start] = append(leaving[start], side{cell, i})
		}
	}
	census := Census{Vertices: len(leaving), Faces: len(d.Cells), Neighbours: make([][]int, len(d.Cells))}
	shared := 0
	for cell, outline := range d.Cells {
		census.Sides += len(outline)
		census.Neighbours[cell] = make([]int, len(outline))
		for i, wall := range outline {
			census.Neighbours[cell][i] = -1
			for _, other := range leaving[d.placeOf(wall[len(wall)-1])] {
				if retraces(d.Cells[other.cell][other.wall], wall) {
					census.Neighbours[cell][i] = other.cell
					shared++
					break
				}
			}
		}
	}
	census.Edges = census.Sides - shared/2
	return census
}

// retraces reports whether back, moved to begin where wall ends, is wall in reverse.
func retraces(back, wall []Point) bool {
	if len(back) != len(wall) {
		return false
	}
	last := len(wall) - 1
	shift := wall[last].minus(back[0])
	for i, p := range back {
		if p.plus(shift) != wall[last-i] {
			return false
		}
	}
	return true
}
