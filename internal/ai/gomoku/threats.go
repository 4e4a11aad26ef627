package gomoku

import (
	"slices"

	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/surface"
)

// side is 0 for the player to move when the search begins and 1 for the
// opponent. Colours make no difference to the rules.
type side uint8

func (s side) other() side { return s ^ 1 }

// tally counts the stones in a winning set, in four bits for each side.
type tally uint8

func (s side) oneStone() tally { return 1 << (4 * (s & 1)) }

// gap is the two empty points of a winning set that holds three stones of one
// side. Playing either makes a four, which the other would complete.
type gap struct{ a, b surface.Cell }

// forkWith returns the one point that two gaps share, or NoCell. A stone there
// makes two fours with different completing points, which cannot both be blocked.
func (g gap) forkWith(h gap) surface.Cell {
	switch hasA, hasB := h.has(g.a), h.has(g.b); {
	case hasA == hasB:
		return surface.NoCell
	case hasA:
		return g.a
	}
	return g.b
}

func (g gap) has(c surface.Cell) bool { return g.a == c || g.b == c }

// arsenal is what one side threatens.
type arsenal struct {
	fives []surface.Cell // the different points that win at once
	gaps  []gap          // oldest first
}

// threats knows exactly where each side can make a five or a four. It works
// from the winning sets alone, and every forced win is proved with it.
type threats struct {
	board   *rules.Board
	taken   []bool
	tallies []tally
	stones  int
	// history holds the arsenals after each number of stones, so that taking a
	// stone back has nothing to recompute.
	history [][2]arsenal
}

func newThreats(board *rules.Board) threats {
	return threats{
		board:   board,
		taken:   make([]bool, board.Len()),
		tallies: make([]tally, len(board.Sets())),
		history: make([][2]arsenal, board.Len()+1),
	}
}

func (t *threats) of(s side) *arsenal { return &t.history[t.stones][s&1] }

func (t *threats) full() bool { return t.stones == len(t.taken) }

// place puts a stone on the empty point c. It returns how many gaps the stone
// made, which are the last in its side's list.
func (t *threats) place(s side, c surface.Cell) (made int) {
	ownBefore, otherBefore := t.of(s), t.of(s.other())
	t.stones++
	t.taken[c] = true
	own := t.of(s)
	own.inherit(ownBefore, c, true)
	t.of(s.other()).inherit(otherBefore, c, false)

	one, tallies := s.oneStone(), t.tallies
	for _, set := range t.board.SetsThrough(c) {
		if tallies[set] += one; tallies[set] == 3*one {
			own.gaps = append(own.gaps, t.gapOf(set))
			made++
		}
	}
	return made
}

// lift takes back the stone placed last.
func (t *threats) lift(s side, c surface.Cell) {
	one, tallies := s.oneStone(), t.tallies
	for _, set := range t.board.SetsThrough(c) {
		tallies[set] -= one
	}
	t.taken[c] = false
	t.stones--
}

// makesGap reports whether a stone on c would make a gap.
func (t *threats) makesGap(s side, c surface.Cell) bool {
	two, tallies := 2*s.oneStone(), t.tallies
	for _, set := range t.board.SetsThrough(c) {
		if tallies[set] == two {
			return true
		}
	}
	return false
}

func (t *threats) gapOf(set int32) (g gap) {
	for _, c := range &t.board.Sets()[set] {
		if !t.taken[c] {
			g.a, g.b = g.b, c
		}
	}
	return g
}

// inherit sets a to what is left of before once a stone stands on c.
func (a *arsenal) inherit(before *arsenal, c surface.Cell, ownStone bool) {
	a.fives, a.gaps = a.fives[:0], a.gaps[:0]
	for _, five := range before.fives {
		if five != c {
			a.fives = append(a.fives, five)
		}
	}
	for _, g := range before.gaps {
		if !g.has(c) {
			a.gaps = append(a.gaps, g)
		} else if rest := g.a ^ g.b ^ c; ownStone && !slices.Contains(a.fives, rest) {
			a.fives = append(a.fives, rest)
		}
	}
}

// fork returns a point that makes an open four or two fours, or NoCell.
func (a *arsenal) fork() surface.Cell {
	for i, g := range a.gaps {
		for _, h := range a.gaps[:i] {
			if c := g.forkWith(h); c != surface.NoCell {
				return c
			}
		}
	}
	return surface.NoCell
}

// stopsForks reports whether an opposing stone on c would leave no fork.
func (a *arsenal) stopsForks(c surface.Cell) bool {
	for i, g := range a.gaps {
		if g.has(c) {
			continue
		}
		for _, h := range a.gaps[:i] {
			if !h.has(c) && g.forkWith(h) != surface.NoCell {
				return false
			}
		}
	}
	return true
}

// makesFour reports whether a stone of the arsenal's side on c makes a four.
func (a *arsenal) makesFour(c surface.Cell) bool { return anyHas(a.gaps, c) }

func anyHas(gaps []gap, c surface.Cell) bool {
	for _, g := range gaps {
		if g.has(c) {
			return true
		}
	}
	return false
}
