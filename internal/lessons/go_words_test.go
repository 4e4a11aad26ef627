package lessons_test

import (
	"cmp"
	"testing"

	"github.com/tabletope/tabletope/surface"
)

// goAnswers holds every first move that works, for the lessons that have more than their solution's.
var goAnswers = map[string]string{"ko": "D6 E5"}

var goLessonClaims = goClaims{
	"liberties": func(p goProbe) {
		p.breathes("D4", "D3")
		p.takes("D3", "D4")
	},
	"chains": func(p goProbe) {
		p.breathes("D2", "E1")
		p.takes("E1", "D2 C1 D1")
	},
	"atari": func(p goProbe) {
		p.breathes("D4", "E4")
		p.after("E4").hasLiberties("D4", 3)
	},
	"double": func(p goProbe) {
		p.after("D4").breathes("C4", "C3")
		p.after("D4").breathes("E4", "E3")
	},
	"suicide": func(p goProbe) {
		p.after("A1").isRefused("suicide")
		p.after("C1 pass").takes("A1", "A2 B2 B1")
	},
	"ko": func(p goProbe) {
		p.from(p.start).takes("C3", "D3")
		p.after("D3").isRefused("superko")
		p.after("E5").breathes("E6", "D6")
		p.after("E5 D6").takes("D3", "C3")
		p.after("E5 D6 D3 C3").isRefused("superko")
	},
	"eyes": func(p goProbe) {
		p.breathes("B2", "A1 B1 C1")
		p.after("B1 A1").isRefused("suicide")
		p.after("B1 C1").isRefused("suicide")
		p.after("B1").lives("B2", true)
		p.after("A1").lives("B2", false)
		p.after("C1").lives("B2", false)
	},
	"ladder": func(p goProbe) {
		p.after("D3 E4").hasLiberties("D4", 2)
		p.after("E4 D3").hasLiberties("D4", 3)
	},
	"territory": func(p goProbe) {
		p.counts(8, 20)
		p.after("C4").counts(28, 20)
		p.after("D4").counts(9+20, 20)
	},
	"passing": func(p goProbe) {
		p.counts(29, 20)
		p.after("B4").counts(29, 20)
	},
	"dead": func(p goProbe) {
		p.then("dead G2 C1 D1", "accept").counts(29, 20)
		p.then("resume", "B1").state()
	},
	"seam": func(p goProbe) {
		p.breathes("A4", "G4")
		p.on(surface.Plane).isRefused("start_no_liberty")
	},
	"spiral": func(p goProbe) {
		p.after("F3 G4").breathes("F4", "A4 G3")
		p.after("F3 G4 A4 G3 G2 A3 B3 A2 A1 B2 C2 B1").takes("C1", "F4 G4 G3 A3 A2 B2 B1")
	},
	"cornerless": func(p goProbe) {
		p.breathes("B2", "G1 A1 B1")
		p.after("A1").joins("A1 A2 B2 C2 C1 C7 B7 A7 G7 F7 F1 F2 G2")
		p.after("A1").lives("G7", true)
		p.after("B1").lives("B2", false)
	},
	"mirror": func(p goProbe) {
		p.neighbours("A6", "A7 B6 A5 G2")
		p.neighbours("A4", "A5 B4 A3 G4")
		p.neighbours("A7", "B7 A6 G1")
	},
	"bottle": func(p goProbe) {
		p.joins("A7 A1 B1")
		p.after("A6").joins("B1 A1 A7 A6 G2 F2")
		p.on(surface.Torus).after("A2").joins("A7 B1 A1 A2 G2 F2")
	},
	"corner": func(p goProbe) {
		p.neighbours("A7", "B7 A6 G1")
		p.irregularPoints("A7 G7 A1 G1")
		p.degrees(3, 4)
	},
	"fold": func(p goProbe) {
		p.breathes("C7", "A5")
		p.neighbours("A7", "B7 A6")
		p.neighbours("G1", "F1 G2")
	},
	"crossover": func(p goProbe) {
		p.neighbours("F4", "F5 E4 F3 A10")
		p.neighbours("F9", "F10 E9 F8 A3")
		p.neighbours("F8", "F9 E8 F7 A8")
	},
	"six": func(p goProbe) {
		p.breathes("1,1,1", "1,1,2")
		p.size = 5
		p.from("2,2,2;;w").hasLiberties("2,2,2", 6)
		p.from("2,2,2 2,2,3;;w").hasLiberties("2,2,2", 10)
	},
	"four": func(p goProbe) {
		p.neighbours("4,4,4", "3,3,5 3,5,3 5,3,3 5,5,5")
		p.after("5,5,5").hasLiberties("4,4,4", 3)
		p.shortestRing(6)
	},
	"three": func(p goProbe) {
		p.degrees(2, 3)
		p.after("5,7,4 6,6,2").breathes("5,6,3", "7,5,2 6,7,1")
		p.neighbours("6,7,1", "6,6,2 5,7,0")
	},
}

func TestEveryLessonOfGoSaysWhatIsTrue(t *testing.T) {
	lessons := goLessons(t)
	for _, l := range lessons {
		t.Run(l.Name, func(t *testing.T) {
			if goLessonClaims[l.Name] == nil {
				t.Fatal("nothing tests its words")
			}
			goLessonClaims[l.Name](l.probe(t))
			if l.Goal.Kind != "mark" {
				answers := cmp.Or(goAnswers[l.Name], l.Solution[0])
				sameSet(t, "the moves that work", l.probe(t).problem(l.Goal).answers(l.moves()), answers)
			}
		})
	}
	if len(goLessonClaims) != len(lessons) {
		t.Errorf("there are claims for %d lessons, of %d", len(goLessonClaims), len(lessons))
	}
}
