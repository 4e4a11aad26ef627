package lessons_test

import (
	"slices"
	"strings"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

// goGoal is described in web/src/games/go/learn/lesson.ts.
type goGoal struct {
	Kind, Stones string
	Area         int
}

// problem is a goal on a board. Its methods leave the position as they found it.
type problem struct {
	goGoal
	*baduk.Position
	stones []surface.Cell
	// owner is the colour of the stones at the start.
	owner baduk.Stone
}

func (p goProbe) problem(goal goGoal) problem {
	p.t.Helper()
	q := problem{goGoal: goal, Position: p.position(), stones: p.cells(goal.Stones)}
	if len(q.stones) > 0 {
		q.owner = q.Goban().At(q.stones[0])
	}
	return q
}

func (q problem) hunts() bool { return q.Kind == "capture" || q.Kind == "chase" }

func (q problem) liberties(stone surface.Cell) []surface.Cell {
	if q.Goban().At(stone) != q.owner {
		return nil
	}
	return q.Goban().AppendLiberties(nil, stone, q.Board().Len())
}

// fewestLiberties is 0 once one of the stones has been taken.
func (q problem) fewestLiberties() int {
	fewest := q.Board().Len()
	for _, stone := range q.stones {
		fewest = min(fewest, len(q.liberties(stone)))
	}
	return fewest
}

// isMet reads the goal just after a move by the learner.
func (q problem) isMet() bool {
	g := q.Goban()
	switch q.Kind {
	case "capture", "chase":
		return q.fewestLiberties() == 0
	case "escape":
		return q.fewestLiberties() > 1
	case "connect":
		return g.Head(q.stones[0]) == g.Head(q.stones[1])
	case "live":
		open := q.AppendMoves(nil)
		return len(slices.DeleteFunc(q.liberties(q.stones[0]), func(c surface.Cell) bool { return slices.Contains(open, c) })) > 1
	case "enclose":
		return g.Count(nil).Black >= q.Area
	case "win":
		return q.Passes() == 2 && g.Count(nil).Winner(usualKomi) == baduk.Black
	}
	panic("there is no goal " + q.Kind)
}

// goesOn says whether the goal is still open after a move by the learner that did not meet it.
// A move takes at most one liberty from a chain, which is what keeps the searches small.
func (q problem) goesOn(left int) bool {
	if q.Kind == "chase" {
		return left > 0 && q.fewestLiberties() == 1
	}
	return q.hunts() && q.Passes() < 2 && q.fewestLiberties() <= left
}

func (q problem) with(move surface.Cell, ask func() bool) bool {
	q.Make(move)
	defer q.Unmake()
	return ask()
}

// works says whether a move, the first of at most some, meets the goal against every defence.
func (q problem) works(move surface.Cell, moves int) bool {
	return q.with(move, func() bool { return q.isMet() || q.goesOn(moves-1) && q.holds(moves-1) })
}

// holds says whether the goal can be met whatever the defender, who is to move, does.
func (q problem) holds(moves int) bool {
	return !slices.ContainsFunc(q.AppendMoves(nil), func(reply surface.Cell) bool {
		return !q.with(reply, func() bool { return q.canBeMet(moves) })
	})
}

func (q problem) canBeMet(moves int) bool {
	return slices.ContainsFunc(q.candidates(), func(move surface.Cell) bool { return q.works(move, moves) })
}

// candidates are the legal moves, or in a chase those that take a liberty.
func (q problem) candidates() []surface.Cell {
	legal := q.AppendMoves(nil)
	if q.Kind != "chase" {
		return legal
	}
	liberties := q.liberties(q.stones[0])
	return slices.DeleteFunc(legal, func(c surface.Cell) bool { return !slices.Contains(liberties, c) })
}

// answers names the first moves that work.
func (q problem) answers(moves int) (names []string) {
	for _, move := range q.candidates() {
		if q.works(move, moves) {
			names = append(names, q.Board().Name(move))
		}
	}
	return names
}

// reply is the page's defence, as in web/src/games/go/learn/lesson.ts.
func (q problem) reply(given string) surface.Cell {
	var wishes []surface.Cell
	for name := range strings.FieldsSeq(given) {
		c, _ := q.Board().Parse(name)
		wishes = append(wishes, c)
	}
	g := q.Goban()
	for _, c := range slices.Sorted(slices.Values(g.Empties())) {
		if slices.ContainsFunc(q.Board().Neighbours(c), func(n surface.Cell) bool { return g.At(n) == baduk.Black && g.InAtari(n) }) {
			wishes = append(wishes, c)
		}
	}
	weakestFirst := slices.SortedStableFunc(slices.Values(q.stones), func(a, b surface.Cell) int { return len(q.liberties(a)) - len(q.liberties(b)) })
	for _, stone := range weakestFirst {
		wishes = append(wishes, slices.Sorted(slices.Values(q.liberties(stone)))...)
	}
	legal := q.AppendMoves(nil)
	for _, c := range wishes {
		if slices.Contains(legal, c) {
			return c
		}
	}
	return baduk.Pass
}
