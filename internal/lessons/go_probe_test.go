package lessons_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

const usualKomi = 7.5

// goProbe puts what the words say of a position of Go to the rules.
// Lists of points are separated by spaces.
type goProbe struct {
	t              *testing.T
	surface, start string
	size           int
	actions        []string
}

// goClaims holds, by the name of a lesson or a plate, the test of its words.
type goClaims map[string]func(goProbe)

func (p goProbe) after(moves string) goProbe { return p.then(strings.Fields(moves)...) }

func (p goProbe) then(actions ...string) goProbe {
	p.actions = slices.Concat(p.actions, actions)
	return p
}

// on gives the same position on another board.
func (p goProbe) on(surfaceName string) goProbe {
	p.surface = surfaceName
	return p
}

// from gives another position on the same board.
func (p goProbe) from(start string) goProbe {
	p.start, p.actions = start, nil
	return p
}

func (p goProbe) replay() (*game.Playthrough, error) {
	options := game.Options{"surface": p.surface, "size": p.size, "start": p.start, "scoring": baduk.ScoreAgreed}
	return games.All().Replay(game.Record{Game: baduk.Name, Options: options, Actions: p.actions})
}

func (p goProbe) state() *game.Playthrough {
	p.t.Helper()
	s, err := p.replay()
	if err != nil {
		p.t.Fatal(err)
	}
	return s
}

func (p goProbe) position() *baduk.Position {
	p.t.Helper()
	position, err := p.state().View(game.NoSeat).(baduk.View).Position()
	if err != nil {
		p.t.Fatal(err)
	}
	return position
}

func (p goProbe) goban() *diagram.Goban {
	p.t.Helper()
	return seen(p.t, p.state()).Goban
}

func (p goProbe) cells(names string) (cells []surface.Cell) {
	p.t.Helper()
	board := p.position().Board()
	for name := range strings.FieldsSeq(names) {
		c, err := board.Parse(name)
		if err != nil {
			p.t.Fatal(err)
		}
		cells = append(cells, c)
	}
	return cells
}

func (p goProbe) samePoints(what string, got []surface.Cell, want string) {
	p.t.Helper()
	var names []string
	for _, c := range got {
		names = append(names, p.position().Board().Name(c))
	}
	sameSet(p.t, what, names, want)
}

// isRefused claims why the start, or the last action, is not allowed.
func (p goProbe) isRefused(code string) {
	p.t.Helper()
	if _, err := p.replay(); err == nil || game.AsRefusal(err).Code != code {
		p.t.Errorf("%s then %v: %v, want %s", p.start, p.actions, err, code)
	}
}

func (p goProbe) chain(stone string) diagram.Chain {
	p.t.Helper()
	c := p.cells(stone)[0]
	for _, chain := range p.goban().Chains {
		if slices.Contains(chain.Stones, c) {
			return chain
		}
	}
	p.t.Fatalf("there is no stone on %s", stone)
	return diagram.Chain{}
}

// joins claims all the stones of one chain.
func (p goProbe) joins(stones string) {
	p.t.Helper()
	p.samePoints("the stones of the chain", p.chain(stones).Stones, stones)
}

func (p goProbe) breathes(stone, liberties string) {
	p.t.Helper()
	p.samePoints("the liberties of "+stone, p.chain(stone).Liberties, liberties)
}

func (p goProbe) hasLiberties(stone string, want int) {
	p.t.Helper()
	if got := len(p.chain(stone).Liberties); got != want {
		p.t.Errorf("%s has %d liberties, want %d", stone, got, want)
	}
}

// takes claims the stones that a move captures.
func (p goProbe) takes(move, stones string) {
	p.t.Helper()
	before, after := p.position().Goban(), p.after(move).position().Goban()
	taken := slices.DeleteFunc(slices.Clone(after.Empties()), func(c surface.Cell) bool { return before.At(c) == baduk.Empty })
	p.samePoints("the stones taken by "+move, taken, stones)
}

// counts claims each side's area, before komi.
func (p goProbe) counts(black, white int) {
	p.t.Helper()
	if count := p.goban().Count; count.Black != black || count.White != white || count.Komi != usualKomi {
		p.t.Errorf("the count is %d to %d with komi %v, want %d to %d", count.Black, count.White, count.Komi, black, white)
	}
}

// lives claims whether a chain survives even if its owner only ever passes.
func (p goProbe) lives(stone string, want bool) {
	p.t.Helper()
	g, c := p.position().Goban().Clone(), p.cells(stone)[0]
	enemy := g.At(c).Other()
	for filled := true; filled && g.At(c) != baduk.Empty; {
		filled = false
		for _, point := range slices.Clone(g.Empties()) {
			touches := slices.ContainsFunc(g.Board().Neighbours(point), func(n surface.Cell) bool { return g.At(n) == enemy.Other() })
			if touches && g.At(point) == baduk.Empty && !g.IsSuicide(point, enemy) {
				g.Put(point, enemy)
				filled = true
			}
		}
	}
	if got := g.At(c) == enemy.Other(); got != want {
		p.t.Errorf("%s lives = %v", stone, got)
	}
}

// isDoomed claims whether a chain can be chased down even if its owner moves first.
func (p goProbe) isDoomed(stone string, want bool) {
	p.t.Helper()
	q := p.problem(goGoal{Kind: "chase", Stones: stone})
	if q.ToMove() != q.owner {
		q.Make(baduk.Pass)
	}
	// A fresh start, so that a pass by the owner does not stop the game.
	q = p.from(q.String()).problem(q.goGoal)
	if got := q.holds(q.Board().Len()); got != want {
		p.t.Errorf("%s is doomed = %v", stone, got)
	}
}
