package baduk

import (
	"slices"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

// plenty is the most liberties that are ever counted.
const plenty = 5

// libertiesAfter counts, up to limit, the liberties that a stone of s on c would
// have. Of the stones that it captures, only those next to c are counted.
func (f *field) libertiesAfter(c surface.Cell, s baduk.Stone, limit int) int {
	return f.countLiberties(append(make([]surface.Cell, 0, plenty+1), c), s, surface.NoCell, limit)
}

// frees reports whether a chain with two liberties would have three or more, were it to take the one on c.
func (f *field) frees(chain, c, other surface.Cell) bool {
	return f.countLiberties(append(make([]surface.Cell, 0, 4), c, other), f.At(chain), f.Head(chain), 3) == 3
}

// countLiberties is libertiesAfter for the point found[0]. Unless head is NoCell, found[1] is the only other liberty of its chain.
func (f *field) countLiberties(found []surface.Cell, s baduk.Stone, head surface.Cell, limit int) int {
	around, last := f.board.Neighbours(found[0]), found[len(found)-1]
	for _, n := range around {
		if there := f.At(n); there == baduk.Empty && n != last || there == s.Other() && f.InAtari(n) {
			if found = append(found, n); len(found) > limit {
				return limit
			}
		}
	}
	for _, n := range around {
		if f.At(n) == s && f.Head(n) != head && !f.InAtari(n) {
			if found = f.AppendLiberties(found, n, limit+1); len(found) > limit {
				break
			}
		}
	}
	return len(found) - 1
}

// firstOfChain reports whether the stone on around[i] is the first there of its chain.
func (f *field) firstOfChain(around []surface.Cell, i int) bool {
	for _, earlier := range around[:i] {
		if f.At(earlier) != baduk.Empty && f.Head(earlier) == f.Head(around[i]) {
			return false
		}
	}
	return true
}

// selfAtari returns the number of the mover's stones that c would leave in atari without capturing.
func (f *field) selfAtari(c surface.Cell) int {
	if !f.IsSelfAtari(c, f.toMove) {
		return 0
	}
	stones, around := 1, f.board.Neighbours(c)
	for i, n := range around {
		if f.At(n) == f.toMove && f.firstOfChain(around, i) {
			stones += f.ChainLen(n)
		}
	}
	return stones
}

// appendRescues appends the moves that get the mover's chain through c out of
// atari: captures of its neighbours, and running if that gains a liberty.
func (f *field) appendRescues(dst []surface.Cell, c surface.Cell) []surface.Cell {
	for stone := range f.Chain(c) {
		for _, n := range f.board.Neighbours(stone) {
			if f.At(n) != f.toMove.Other() || !f.InAtari(n) {
				continue
			}
			if take := f.LastLiberty(n); take != f.ko && !slices.Contains(dst, take) {
				dst = append(dst, take)
			}
		}
	}
	if run := f.LastLiberty(c); !f.IsSelfAtari(run, f.toMove) && run != f.ko && !slices.Contains(dst, run) {
		dst = append(dst, run)
	}
	return dst
}

// ladderSteps bounds the reading of one ladder. It is enough to cross the largest board.
const ladderSteps = 120

// ladders reads chases in which every move is an atari. They wrap round a
// surface like anything else, since they too are only played out.
type ladders struct {
	// fields holds the chase after each move.
	fields []*field
	steps  int
}

// catches reports whether the mover's atari on c ends in the capture of the chain through prey.
func (l *ladders) catches(f *field, c, prey surface.Cell) bool {
	l.steps = 0
	return !l.escapes(l.after(f, 0, c), 1, prey)
}

// traps reports whether the mover's chain, having run to c, is caught all the same.
func (l *ladders) traps(f *field, c surface.Cell) bool {
	l.steps = 0
	return l.hunts(l.after(f, 0, c), 1, c)
}

func (l *ladders) after(f *field, depth int, c surface.Cell) *field {
	if l.steps++; depth == len(l.fields) {
		l.fields = append(l.fields, f.clone())
	}
	l.fields[depth].become(f)
	l.fields[depth].play(c)
	return l.fields[depth]
}

func (l *ladders) escapes(f *field, depth int, prey surface.Cell) bool {
	if l.steps > ladderSteps || !f.InAtari(prey) {
		return true
	}
	for _, c := range f.appendRescues(make([]surface.Cell, 0, 8), prey) {
		if !l.hunts(l.after(f, depth, c), depth+1, prey) {
			return true
		}
	}
	return false
}

func (l *ladders) hunts(f *field, depth int, prey surface.Cell) bool {
	first, second, two := f.TwoLiberties(prey)
	if !two {
		return f.InAtari(prey)
	}
	for _, c := range [...]surface.Cell{first, second} {
		if f.allows(c) && !l.escapes(l.after(f, depth, c), depth+1, prey) {
			return true
		}
	}
	return false
}
