package lessons_test

import (
	"slices"
	"testing"

	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// book is described in web/src/lessons/rules/book.ts.
type book[Plate any] struct {
	Chapters []struct {
		Name   string
		Points []string
		Plates []Plate
	}
	Boards []Plate
}

// plate is described in web/src/lessons/men/plate.ts.
type plate struct{ Name, Surface, Start, Play, Select, Ends string }

// prove checks that a plate shows what it says, and returns it as drawn.
func (p plate) prove(t *testing.T, gameName string) diagram.Diagram {
	s := mustReplay(t, gameName, p.Surface, p.Start, p.Play)
	d := seen(t, s)
	if result := s.Turn().Result; p.Ends != "" && (result == nil || result.Reason != p.Ends) {
		t.Errorf("%s: result = %v, want %s", p.Name, result, p.Ends)
	}
	fromSelected := func(m diagram.Move) bool { return m.From != surface.NoCell && d.Names[m.From] == p.Select }
	if p.Select != "" && !slices.ContainsFunc(d.Tableau.Moves, fromSelected) {
		t.Errorf("%s: nothing moves from %s", p.Name, p.Select)
	}
	return d
}

func TestTheRulesPageShowsWhatItSays(t *testing.T) {
	eachGame(t, func(t *testing.T, gameName string) {
		b := read[book[plate]](t, gameName, "rules/book.json")
		var keys, surfaces []string
		for _, chapter := range b.Chapters {
			keys = append(append(keys, chapter.Name), chapter.Points...)
			for _, p := range chapter.Plates {
				keys = append(keys, p.Name, p.Name+"Text")
				p.prove(t, gameName)
			}
		}
		for _, p := range b.Boards {
			keys, surfaces = append(keys, p.Name+"Text"), append(surfaces, p.Surface)
			if got := usesSeam(p.prove(t, gameName)); got != (p.Surface != surface.Plane) {
				t.Errorf("%s: crosses a seam = %v", p.Name, got)
			}
		}
		needWords(t, gameName, "rules", keys)
		if want := surfacesOf(t, gameName); !slices.Equal(surfaces, want) {
			t.Errorf("boards = %v, want %v", surfaces, want)
		}
	})
}

func TestEveryDemonstrationMatesAsOnlyItsBoardAllows(t *testing.T) {
	eachGame(t, func(t *testing.T, gameName string) {
		demonstrations := read[map[string]string](t, gameName, "rules/demonstrations.json")
		for _, name := range surfacesOf(t, gameName) {
			s := mustReplay(t, gameName, name, "", demonstrations[name])
			if !isMate(s) {
				t.Fatalf("%s does not end in mate", name)
			}
			if got := usesSeam(seen(t, s)); got != (name != surface.Plane) {
				t.Errorf("%s: mates across a seam = %v", name, got)
			}
			if torus, err := replay(gameName, surface.Torus, "", demonstrations[name]); isTwisted(name) && err == nil && isMate(torus) {
				t.Errorf("%s mates on the torus too", name)
			}
		}
	})
}
