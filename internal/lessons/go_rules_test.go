package lessons_test

import (
	"slices"
	"testing"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/handicap"
	"github.com/tabletope/tabletope/surface"
)

// goPlate is described in web/src/games/go/rules/plate.tsx.
type goPlate struct {
	Name, Surface, Start, Play, Select, Ring, Dead string
	Size                                           int
}

const (
	columnD = "D1 D2 D3 D4 D5 D6 D7"
	row4    = "A4 B4 C4 D4 E4 F4 G4"
)

var goPlateClaims = goClaims{
	"chain": func(p goProbe) {
		p.joins("C4 D4 D3")
		p.hasLiberties("D4", 6)
	},
	"atari":   func(p goProbe) { p.breathes("D4", "E3") },
	"capture": func(p goProbe) { p.from(p.start).takes("E3", "D4 D3") },
	"suicide": func(p goProbe) {
		p.after("A1").isRefused("suicide")
		p.takes("G7", "E7 F7")
	},
	"ko": func(p goProbe) {
		p.after("D4").isRefused("superko")
		p.after("G7 G1").takes("D4", "C4")
	},
	"eyes": func(p goProbe) {
		p.breathes("B2", "A1 C1")
		p.lives("B2", true)
	},
	"falseEye": func(p goProbe) {
		p.takes("C1", "D1")
		p.lives("B2", false)
	},
	"seki": func(p goProbe) {
		p.after("A1").takes("E1", "A1 A2 B2 C2 D2 E2 F2 F1")
		p.after("E1").takes("A1", "E1 A2 B2 C2 D2 E2 F2 F1")
		p.after("pass A1").takes("E1", "A1 B1 C1 D1")
		p.after("pass E1").takes("A1", "B1 C1 D1 E1")
		p.counts(7, 49-7-2)
	},
	"count": func(p goProbe) { p.counts(29, 20) },
	"fourStones": func(p goProbe) {
		if start, err := handicap.Start(p.position().Board(), 4); start != p.start {
			p.t.Errorf("the handicap is %q, %v", start, err)
		}
	},
	"across": func(p goProbe) {
		p.joins("A4 G4")
		p.hasLiberties("A4", 6)
	},
	surface.Plane: func(p goProbe) {
		p.breathes("A1", "A2 B1")
		p.neighbours("D1", "C1 D2 E1")
		p.degrees(2, 4)
	},
	surface.Cylinder: func(p goProbe) {
		p.degrees(3, 4)
		p.divides(columnD, false)
		p.divides(columnD+" A1 A2 A3 A4 A5 A6 A7", true)
	},
	surface.Torus: func(p goProbe) { p.degrees(4, 4) },
	surface.Mobius: func(p goProbe) {
		p.divides(row4, false)
		p.on(surface.Cylinder).divides(row4, true)
	},
	surface.Klein: func(p goProbe) {
		p.degrees(4, 4)
		p.from("F6 G6 G5 A3 A4 B4;;w").joins("F6 G6 G5 A3 A4 B4") // down to the seam, and up from it
	},
	surface.Projective: func(p goProbe) {
		p.breathes("A1", "A2 B1 G7")
		p.irregularPoints("A7 G7 A1 G1")
	},
	surface.Sphere: func(p goProbe) {
		p.neighbours("A7", "B7 A6")
		p.neighbours("G1", "F1 G2")
		p.neighbours("A1", "A2 B1 G7")
		p.irregularPoints("A7 G7 A1 G1")
	},
	surface.Genus2: func(p goProbe) {
		p.breathes("A4", "A5 B4 A3 F10")
		p.degrees(4, 4)
	},
	surface.Cubic: func(p goProbe) {
		p.hasLiberties("1,1,1", 6)
		p.degrees(3, 6)
	},
	surface.Diamond: func(p goProbe) {
		p.hasLiberties("4,4,4", 4)
		p.from("4,4,4 5,5,5;;w").hasLiberties("4,4,4", 6)
		p.from("3,3,5 4,4,4 5,5,5;;w").hasLiberties("4,4,4", 8)
		p.shortestRing(6)
	},
	surface.Laves: func(p goProbe) {
		p.degrees(2, 3)
		p.from("4,4,4;3,4,5 4,5,3;b").after("5,3,4").hasLiberties("4,4,4", 2)
		p.shortestRing(10)
	},
}

func (plate goPlate) prove(t *testing.T) {
	p := goProbe{t: t, surface: plate.Surface, size: plate.Size, start: plate.Start}.after(plate.Play)
	if plate.Dead != "" {
		p = p.then("pass", "pass", "dead "+plate.Dead)
	}
	if plate.Select != "" {
		p.chain(plate.Select)
	}
	for _, c := range p.cells(plate.Ring) {
		if p.position().Goban().At(c) != baduk.Empty {
			t.Errorf("one of %s is not empty", plate.Ring)
		}
	}
	if goPlateClaims[plate.Name] == nil {
		t.Fatal("nothing tests its caption")
	}
	goPlateClaims[plate.Name](p)
}

func TestTheRulesOfGoShowWhatTheySay(t *testing.T) {
	b := read[book[goPlate]](t, baduk.Name, "rules/book.json")
	var keys, surfaces []string
	for _, chapter := range b.Chapters {
		keys = append(append(keys, chapter.Name), chapter.Points...)
		for _, p := range chapter.Plates {
			keys = append(keys, p.Name, p.Name+"Text")
			t.Run(p.Name, p.prove)
		}
	}
	for _, p := range b.Boards {
		keys, surfaces = append(keys, p.Name+"Text"), append(surfaces, p.Surface)
		t.Run(p.Name, p.prove)
	}
	needWords(t, baduk.Name, "rules", keys)
	if want := surfacesOf(t, baduk.Name); !slices.Equal(surfaces, want) {
		t.Errorf("boards = %v, want %v", surfaces, want)
	}
}
