package why_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/internal/why"
	"github.com/tabletope/tabletope/surface"
)

var customs = []string{"custom:1n-1s.1ex1w", "custom:1n-2s.1e-1w.1s-2n.2e-3w.2w-3e.3n-3s"}

// TestRandomGames holds every explanation in a random game on each board to the step table and the rules.
func TestRandomGames(t *testing.T) {
	flat := []string{"plane", "cylinder", "torus", "mobius", "klein", "projective", "sphere"}
	met := map[why.Kind]bool{}
	for _, tt := range []struct {
		game     string
		surfaces []string
		size     int
		agrees   func(t *testing.T, e why.Explanation, before, after diagram.Diagram, over bool)
	}{
		{"gomoku", slices.Concat(flat, customs), 6, agreesWithGomoku},
		{"go", slices.Concat(flat, customs, []string{"genus2"}), 5, agreesWithGo},
		{"go", []string{"cubic"}, 3, agreesWithGo},
		{"chess", []string{"plane", "cylinder", "torus", "mobius", "klein", "genus2"}, 0, agreesWithMen},
		{"shogi", []string{"plane", "torus", "klein", "genus2"}, 0, agreesWithMen},
	} {
		for seed, name := range tt.surfaces {
			t.Run(tt.game+"/"+name, func(t *testing.T) {
				options := game.Options{"surface": name}
				if tt.size > 0 {
					options["size"] = tt.size
				}
				p, err := games.All().Replay(game.Record{Game: tt.game, Options: options})
				if err != nil {
					t.Fatal(err)
				}
				random := game.SplitMix64(seed)
				_, before := explain(t, p)
				for ply := 0; ply < 90 && p.Turn().Result == nil && !t.Failed(); ply++ {
					legal := p.View(game.NoSeat).(game.Lister).LegalActions()
					if err := p.Apply(legal[random.Below(len(legal))]); err != nil {
						t.Fatal(err)
					}
					e, after := explain(t, p)
					for _, f := range e.Findings {
						met[f.Kind] = met[f.Kind] || len(f.Crossings) > 0
						followsTable(t, after.Board, f)
					}
					tt.agrees(t, e, before, after, p.Turn().Result != nil)
					before = after
				}
				if t.Failed() {
					t.Log(p.Record().Actions)
				}
			})
		}
	}
	for _, kind := range []why.Kind{why.Five, why.Line, why.Block, why.Move, why.Check, why.Capture, why.Atari, why.Chain} {
		if !met[kind] {
			t.Errorf("no %s crossed a seam", kind)
		}
	}
}

// followsTable checks each step, and that the crossings are just the steps that the board would lack with no seams.
func followsTable(t *testing.T, b *surface.Board, f why.Finding) {
	if len(f.Paths) == 0 {
		return
	}
	unglued, err := surface.NewCharts(surface.Gluing{Width: b.Width(), Height: b.Height()}, b.Charts())
	if err != nil {
		t.Fatal(err)
	}
	reached := []surface.Cell{f.Paths[0][0].Cell}
	var want, got []string
	for _, path := range f.Paths {
		if !slices.Contains(reached, path[0].Cell) {
			t.Errorf("%s: a path starts on %d, which none has reached", f.Kind, path[0].Cell)
		}
		for i, to := range path[1:] {
			from, d := path[i].Cell, surface.Dir(*path[i].To)
			if next, heading := b.Step(from, d); next != to.Cell || int(heading.Reverse()) != *to.From {
				t.Errorf("%s: %v from %d is no step to %d", f.Kind, d, from, to.Cell)
			}
			if straight := to.To == nil || (*to.To+4)%8 == *to.From; !straight && f.Man.Role != "knight" {
				t.Errorf("%s: the path bends on %d", f.Kind, to.Cell)
			}
			if next, _ := unglued.Step(from, d); next == surface.NoCell {
				want = append(want, fmt.Sprint(from, int(d), to.Cell, *to.From, b.Twist(from, d).Mirrors(), int(b.Twist(from, d)%4)))
			}
			reached = append(reached, to.Cell)
		}
	}
	for _, c := range f.Crossings {
		got = append(got, fmt.Sprint(c.Leaves.Cell, c.Leaves.Toward, c.Returns.Cell, c.Returns.Toward, c.Mirrored, c.Turns))
		for _, gate := range []why.Gate{c.Leaves, c.Returns} {
			if next, _ := unglued.Step(gate.Cell, surface.Dir(gate.Side)); next != surface.NoCell {
				t.Errorf("%s: %d is not on side %d", f.Kind, gate.Cell, gate.Side)
			}
		}
	}
	if !sameSet(got, want) {
		t.Errorf("%s: crossings %v, want %v", f.Kind, got, want)
	}
	for _, stone := range f.Stones {
		if !slices.Contains(reached, stone) {
			t.Errorf("%s: no path reaches %d", f.Kind, stone)
		}
	}
}

func sameSet[T string | surface.Cell](a, b []T) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func agreesWithGomoku(t *testing.T, e why.Explanation, _, after diagram.Diagram, _ bool) {
	played := after.Stones[len(after.Stones)-1]
	if won := len(after.Lines) > 0; won != (e.Findings[e.Lead].Kind == why.Five) {
		t.Errorf("won is %v, but the lead is %s", won, e.Findings[e.Lead].Kind)
	}
	for _, f := range e.Findings {
		if five := len(f.Stones) >= 5; f.Kind != why.Block && five != (f.Kind == why.Five) {
			t.Errorf("%s of %d", f.Kind, len(f.Stones))
		}
		if f.Kind == why.Five && f.Stones[0] != f.Paths[0][0].Cell {
			t.Errorf("the five %v is not told from where its path starts", f.Stones)
		}
		for _, c := range f.Stones {
			if !slices.ContainsFunc(after.Stones, func(s diagram.Stone) bool { return s.Cell == c && (s.Seat == played.Seat) == (f.Kind != why.Block) }) {
				t.Errorf("%s: the wrong stone, or none, is on %d", f.Kind, c)
			}
		}
	}
}

func agreesWithGo(t *testing.T, e why.Explanation, before, after diagram.Diagram, _ bool) {
	taken := 0
	for _, f := range e.Findings {
		chains := after.Goban.Chains
		switch f.Kind {
		case why.Score, why.Territory:
			continue
		case why.Capture:
			chains, taken = before.Goban.Chains, taken+len(f.Taken)
			if !slices.Equal(f.Liberties, []surface.Cell{after.Goban.Last}) {
				t.Errorf("the captured chain had the liberties %v", f.Liberties)
			}
		case why.Atari:
			if len(f.Liberties) != 1 {
				t.Errorf("atari with the liberties %v", f.Liberties)
			}
		}
		if !slices.ContainsFunc(chains, func(c diagram.Chain) bool { return sameSet(c.Stones, f.Stones) && sameSet(c.Liberties, f.Liberties) }) {
			t.Errorf("%s: there is no chain %v with the liberties %v", f.Kind, f.Stones, f.Liberties)
		}
	}
	if mover := before.Goban.ToMove; taken != after.Goban.Prisoners[mover]-before.Goban.Prisoners[mover] {
		t.Errorf("%d stones are explained, but the prisoners went from %v to %v", taken, before.Goban.Prisoners, after.Goban.Prisoners)
	}
}

func agreesWithMen(t *testing.T, e why.Explanation, before, after diagram.Diagram, over bool) {
	last := after.Tableau.Last
	var moves, checks int
	for _, f := range e.Findings {
		standing := after.Tableau.Men
		switch f.Kind {
		case why.Move, why.Castle:
			moves, standing = moves+1, before.Tableau.Men
			if f.Man.Cell != last.From || f.Target != last.To || len(f.Taken) != len(standing)-len(after.Tableau.Men) {
				t.Errorf("%+v is not the move %s", f, last.Action)
			}
		case why.Check, why.Mate:
			checks++
			if f.Kind == why.Mate && !over || f.Target != after.Tableau.Checks[0][len(after.Tableau.Checks[0])-1].Cell {
				t.Errorf("%+v is no %s", f, f.Kind)
			}
		}
		if !slices.Contains(standing, f.Man) {
			t.Errorf("%s: there is no %+v", f.Kind, f.Man)
		}
		if f.Way == 0 || f.Kind == why.Guard || f.Man.Role == "knight" {
			continue
		}
		for _, step := range f.Paths[0][1 : len(f.Paths[0])-1] {
			if slices.ContainsFunc(standing, func(man diagram.Man) bool { return man.Cell == step.Cell }) {
				t.Errorf("%s: the path runs through the man on %d", f.Kind, step.Cell)
			}
		}
	}
	if moves != len(last.Routes) || checks != len(after.Tableau.Checks) {
		t.Errorf("%d routes and %d checks, want %d and %d", moves, checks, len(last.Routes), len(after.Tableau.Checks))
	}
}
