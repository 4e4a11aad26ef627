package lessons_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

// goLesson is described in web/src/games/go/learn/lesson.ts.
type goLesson struct {
	Name, Surface, Start, Reply string
	Size                        int
	Goal                        goGoal
	Opening, Solution           []string
}

func goLessons(t *testing.T) []goLesson { return read[[]goLesson](t, baduk.Name, "learn/lessons.json") }

func (l goLesson) probe(t *testing.T) goProbe {
	return goProbe{t: t, surface: l.Surface, size: l.Size, start: l.Start}.then(l.Opening...)
}

// moves is the number that the learner is allowed. A chase may take any number.
func (l goLesson) moves() int {
	if l.Goal.Kind == "chase" {
		return 50
	}
	return len(l.Solution)
}

// solves says whether each move of the solution, as the page answers it, works against every defence.
func (l goLesson) solves(p goProbe) bool {
	if _, err := p.replay(); err != nil {
		return false
	}
	q := p.problem(l.Goal)
	for i, name := range l.Solution {
		move, _ := q.Board().Parse(name)
		if !slices.Contains(q.candidates(), move) || !q.works(move, l.moves()-i) {
			return false
		}
		if q.Make(move); q.isMet() {
			return i == len(l.Solution)-1
		}
		q.Make(q.reply(l.Reply))
	}
	return false
}

// passes says whether the learner can pass against the page's defence. It fails
// the test for a move that passes only because that defence is poor.
func (l goLesson) passes(t *testing.T, q problem, moves int) (can bool) {
	for _, move := range q.candidates() {
		passed := q.with(move, func() bool {
			return q.isMet() || q.goesOn(moves-1) && q.with(q.reply(l.Reply), func() bool { return l.passes(t, q, moves-1) })
		})
		if passed != q.works(move, moves) {
			t.Fatalf("in %v, the page judges %s wrongly: passed = %v", q.Position, q.Board().Name(move), passed)
		}
		can = can || passed
	}
	return can
}

func (l goLesson) prove(t *testing.T) {
	p := l.probe(t)
	if err := p.state().Turn().Allows(learner); err != nil {
		t.Fatal(err)
	}
	if l.Goal.Kind == "mark" {
		l.proveMarking(p)
		return
	}
	q := p.problem(l.Goal)
	if !l.solves(p) {
		t.Error("the solution does not meet the goal against every defence")
	}
	if l.Goal.Kind != "live" && q.isMet() || len(l.Solution) > 1 && q.canBeMet(len(l.Solution)-1) {
		t.Error("there is a shorter solution")
	}
	if !l.passes(t, q, l.moves()) {
		t.Error("it cannot be passed")
	}
	if q.Board().Grid() == nil {
		return
	}
	if l.Surface != surface.Plane && l.solves(p.on(surface.Plane)) || isTwisted(l.Surface) && l.Surface != surface.Genus2 && l.solves(p.on(surface.Torus)) {
		t.Error("the solution works on a simpler board too, so it teaches nothing of this one")
	}
}

// proveMarking checks that the stones to be marked are just those that cannot be saved.
func (l goLesson) proveMarking(p goProbe) {
	p.samePoints("the stones proposed", p.then(l.Solution...).goban().Count.Dead, l.Goal.Stones)
	inPlay := p.from(l.Start)
	for _, chain := range inPlay.goban().Chains {
		stone := inPlay.position().Board().Name(chain.Stones[0])
		inPlay.isDoomed(stone, slices.Contains(strings.Fields(l.Goal.Stones), stone))
	}
}

func TestEveryLessonOfGoIsSound(t *testing.T) {
	for _, l := range goLessons(t) {
		t.Run(l.Name, l.prove)
	}
}

func TestEveryBoardOfGoHasALesson(t *testing.T) {
	var keys, surfaces []string
	for _, l := range goLessons(t) {
		if slices.Contains(keys, l.Name) {
			t.Errorf("two lessons are named %s", l.Name)
		}
		keys, surfaces = append(keys, lessonKeys(l.Name)...), append(surfaces, l.Surface)
	}
	needWords(t, baduk.Name, "learn", keys)
	if got, want := slices.Compact(surfaces), surfacesOf(t, baduk.Name); !slices.Equal(got, want) {
		t.Errorf("the lessons are on %v, want %v", got, want)
	}
}
