package lessons_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/internal/puzzle/proof"
	"github.com/tabletope/tabletope/surface"
)

// lesson and goal are described in web/src/lessons/men/lesson.ts.
type lesson struct {
	Name, Surface, Start, Solution string
	Goal                           goal
	Seam                           bool
}

type goal struct {
	Kind, Role, Square string
	Promoted           bool
}

// isMet reads the goal from a position just after a move by the learner.
func (g goal) isMet(t *testing.T, s game.State) bool {
	switch g.Kind {
	case "mate":
		return isMate(s)
	case "escape":
		return true
	}
	d := seen(t, s)
	has := func(seat game.Seat, fits func(diagram.Man) bool) bool {
		return slices.ContainsFunc(d.Tableau.Men, func(m diagram.Man) bool { return m.Seat == seat && m.Role == g.Role && fits(m) })
	}
	switch g.Kind {
	case "capture":
		return !has(1-learner, func(diagram.Man) bool { return true })
	case "promote":
		return has(learner, func(m diagram.Man) bool { return m.Promoted == g.Promoted })
	case "reach":
		return has(learner, func(m diagram.Man) bool { return d.Names[m.Cell] == g.Square })
	}
	t.Fatalf("there is no goal %q", g.Kind)
	return false
}

// plan says whether the learner may make a move, which led to after, with some moves left before it.
type plan func(action string, left int, after game.State) bool

// forces says whether the learner, keeping to the plan, meets the goal in time against every defence.
func (g goal) forces(t *testing.T, s game.State, left int, allows plan) bool {
	prover := proof.Prover{Position: &quest{t: t, goal: g, allows: allows, line: []game.State{s}}, Budget: math.MaxInt64}
	return prover.Wins(left)
}

// quest is a lesson as a proof walks it, in which to win is to meet the goal.
type quest struct {
	t      *testing.T
	goal   goal
	allows plan
	line   []game.State
	// actions holds those met so far, and a move is an index of it.
	actions []string
}

func (q *quest) now() game.State { return q.line[len(q.line)-1] }

func (q *quest) AppendTries(dst []proof.Move, left int) []proof.Move {
	for _, action := range legalActions(q.now()) {
		if q.allows(action, left, q.after(action)) {
			dst = append(dst, q.move(action))
		}
	}
	return dst
}

func (q *quest) AppendDefences(dst []proof.Move) []proof.Move {
	for _, action := range legalActions(q.now()) {
		dst = append(dst, q.move(action))
	}
	return dst
}

func (q *quest) move(action string) proof.Move {
	if !slices.Contains(q.actions, action) {
		q.actions = append(q.actions, action)
	}
	return proof.Move(slices.Index(q.actions, action))
}

func (q *quest) after(action string) game.State {
	s := q.now().Clone()
	if err := s.Apply(action); err != nil {
		q.t.Fatal(err)
	}
	return s
}

func (q *quest) Make(m proof.Move) { q.line = append(q.line, q.after(q.actions[m])) }
func (q *quest) Unmake()           { q.line = q.line[:len(q.line)-1] }
func (q *quest) Threatened() bool  { return false }
func (q *quest) Horizon() int      { return math.MaxInt }

func (q *quest) Outcome() (over, won bool) {
	won = len(q.line)%2 == 0 && q.goal.isMet(q.t, q.now())
	return won || q.now().Turn().Result != nil, won
}

func (l lesson) prove(t *testing.T, gameName string) {
	start := mustReplay(t, gameName, l.Surface, l.Start, "")
	solution := strings.Fields(l.Solution)
	moves := len(solution)
	bySolution := func(action string, left int, _ game.State) bool { return action == solution[moves-left] }
	anyhow := func(string, int, game.State) bool { return true }
	seamless := func(_ string, _ int, after game.State) bool { return !usesSeam(seen(t, after)) }

	if err := start.Turn().Allows(learner); err != nil {
		t.Fatal(err)
	}
	if l.Goal.Kind == "escape" && len(seen(t, start).Tableau.Checks) == 0 || l.Goal.Kind != "escape" && l.Goal.isMet(t, start) {
		t.Error("there is nothing to do")
	}
	if !l.Goal.forces(t, start, moves, bySolution) {
		t.Error("the solution does not meet the goal against every defence")
	}
	if moves > 1 && l.Goal.forces(t, start, moves-1, anyhow) {
		t.Error("there is a shorter solution")
	}
	if l.Seam && l.Goal.forces(t, start, moves, seamless) {
		t.Error("it can be solved without a seam")
	}
	if isTwisted(l.Surface) {
		if torus, err := replay(gameName, surface.Torus, l.Start, ""); err == nil && l.Goal.forces(t, torus, moves, bySolution) {
			t.Error("the solution works on the torus too, so it teaches nothing of this board")
		}
	}
}

func TestEveryLessonIsSound(t *testing.T) {
	eachGame(t, func(t *testing.T, gameName string) {
		for _, l := range read[[]lesson](t, gameName, "learn/lessons.json") {
			t.Run(l.Name, func(t *testing.T) { l.prove(t, gameName) })
		}
	})
}

func TestEveryBoardHasLessonsThatEndInMate(t *testing.T) {
	eachGame(t, func(t *testing.T, gameName string) {
		bySurface := map[string][]lesson{}
		var keys []string
		for _, l := range read[[]lesson](t, gameName, "learn/lessons.json") {
			if slices.Contains(keys, l.Name) {
				t.Errorf("two lessons are named %s", l.Name)
			}
			bySurface[l.Surface] = append(bySurface[l.Surface], l)
			keys = append(keys, lessonKeys(l.Name)...)
		}
		needWords(t, gameName, "learn", keys)
		for _, name := range surfacesOf(t, gameName) {
			lessons := bySurface[name]
			if len(lessons) < 3 {
				t.Fatalf("%s has %d lessons", name, len(lessons))
			}
			if last := lessons[len(lessons)-1]; last.Goal.Kind != "mate" || last.Seam != (name != surface.Plane) {
				t.Errorf("%s ends with %+v", name, last)
			}
		}
	})
}
