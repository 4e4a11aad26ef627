package gomoku

import "slices"

// The file is built into the WebAssembly, so it holds the input weights in a form
// that compresses well: one hidden unit's after another's, and each class's as its
// difference from a weaker class.

// stored returns the list that a file holds for some weights.
func stored(weights []int16) []int16 {
	list := slices.Clone(weights)
	eachInput(func(place, at, weaker int) {
		if list[place] = weights[at]; weaker != at {
			list[place] -= weights[weaker]
		}
	})
	return list
}

// restored is the inverse of stored.
func restored(list []int16) []int16 {
	weights := slices.Clone(list)
	eachInput(func(place, at, weaker int) {
		if weights[at] = list[place]; weaker != at {
			weights[at] += weights[weaker]
		}
	})
	return weights
}

// eachInput visits each input weight's place in a file, its index, and that of its like in the
// class whose worst line is a shape weaker. That has been visited already, or is the same if there is none.
func eachInput(visit func(place, at, weaker int)) {
	const columns, worstLine = 2 * hidden, 1 << (4 * (axes - 1))
	tables := sharedShapeTables()
	for k, x := range &tables.members {
		if x >= worstLine {
			x -= worstLine
		}
		for i := range columns {
			visit(inputWeights+i*classCount+k, inputWeights+k*columns+i, inputWeights+int(tables.classes[x])*columns+i)
		}
	}
}
