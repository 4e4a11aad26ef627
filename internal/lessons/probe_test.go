package lessons_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// probe puts what the words say of a position to the rules.
// Lists of actions and of squares are separated by spaces.
type probe struct {
	t                             *testing.T
	game, surface, start, actions string
}

// claims holds, by the name of a lesson or a plate, the test of its words.
type claims map[string]func(probe)

func (p probe) after(actions string) probe {
	p.actions += " " + actions
	return p
}

// on gives the same position on another board.
func (p probe) on(surfaceName string) probe {
	p.surface = surfaceName
	return p
}

// from gives another position on the same board.
func (p probe) from(start string) probe {
	p.start, p.actions = start, ""
	return p
}

func (p probe) state() *game.Playthrough {
	p.t.Helper()
	return mustReplay(p.t, p.game, p.surface, p.start, p.actions)
}

func (p probe) seen() diagram.Diagram {
	p.t.Helper()
	return seen(p.t, p.state())
}

func (p probe) allows(actions string) {
	p.t.Helper()
	for action := range strings.FieldsSeq(actions) {
		p.after(action).state()
	}
}

func (p probe) refuses(actions string) {
	p.t.Helper()
	for action := range strings.FieldsSeq(actions) {
		if slices.Contains(legalActions(p.state()), action) {
			p.t.Errorf("%s is legal", action)
		}
	}
}

func (p probe) allowsOnly(actions string) {
	p.t.Helper()
	sameSet(p.t, "the legal actions", legalActions(p.state()), actions)
}

// ends claims why the game is over, or with "" that it is not.
func (p probe) ends(reason string) {
	p.t.Helper()
	got := ""
	if result := p.state().Turn().Result; result != nil {
		got = result.Reason
	}
	if got != reason {
		p.t.Errorf("the game ends by %q, want %q", got, reason)
	}
}

// passes claims that a move may go by these squares, from the first to the last.
func (p probe) passes(squares string) {
	p.t.Helper()
	d := p.seen()
	if !slices.ContainsFunc(d.Tableau.Moves, func(m diagram.Move) bool { return slices.Contains(spell(d, m.Routes), squares) }) {
		p.t.Errorf("no move goes by %s", squares)
	}
}

// isChecked claims every route by which the king is attacked.
func (p probe) isChecked(routes ...string) {
	p.t.Helper()
	d := p.seen()
	if got := spell(d, d.Tableau.Checks); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(routes))) {
		p.t.Errorf("the checks are %q, want %q", got, routes)
	}
}

// reach returns the squares to which the man on a square may move.
func (p probe) reach(square string) []string {
	p.t.Helper()
	d := p.seen()
	var squares []string
	for _, m := range d.Tableau.Moves {
		if m.From != surface.NoCell && d.Names[m.From] == square && !slices.Contains(squares, d.Names[m.To]) {
			squares = append(squares, d.Names[m.To])
		}
	}
	return squares
}

func (p probe) reaches(square, squares string) {
	p.t.Helper()
	sameSet(p.t, "the moves from "+square, p.reach(square), squares)
}

func (p probe) hasMoves(square string, want int) {
	p.t.Helper()
	if got := p.reach(square); len(got) != want {
		p.t.Errorf("%s has %d moves, want %d: %v", square, len(got), want, got)
	}
}

func (p probe) faces(square string, want surface.Dir) {
	p.t.Helper()
	d := p.seen()
	if !slices.ContainsFunc(d.Tableau.Men, func(m diagram.Man) bool { return d.Names[m.Cell] == square && m.Facing == int(want) }) {
		p.t.Errorf("nothing on %s faces %v", square, want)
	}
}

// colours claims which squares of a chequered board are light, and which dark.
func (p probe) colours(light, dark string) {
	p.t.Helper()
	d := p.seen()
	parity := func(square string) int {
		x, y := d.Board.XY(surface.Cell(slices.Index(d.Names, square)))
		return (x + y) % 2
	}
	if parity(light) == parity("a1") || parity(dark) != parity("a1") {
		p.t.Errorf("%s is not light, or %s not dark", light, dark)
	}
}

func spell(d diagram.Diagram, routes [][]diagram.Step) []string {
	spelled := make([]string, len(routes))
	for i, route := range routes {
		var names []string
		for _, step := range route {
			names = append(names, d.Names[step.Cell])
		}
		spelled[i] = strings.Join(names, " ")
	}
	return spelled
}
