package diagram

import (
	"reflect"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

func goban(t *testing.T, options game.Options, actions ...string) Diagram {
	t.Helper()
	p, err := game.Catalogue{baduk.Definition()}.Replay(game.Record{Game: baduk.Name, Options: options, Actions: actions})
	if err != nil {
		t.Fatal(err)
	}
	d, err := Of(p.View(game.NoSeat))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestGobanHasAChainAcrossASeamAndAPrisoner(t *testing.T) {
	// On a cylinder, Black's C3 takes A3 and joins C2 and, across the seam, A2.
	//
	//	O X *    0 1 2
	//	X . X    3 4 5
	//	. O .    6 7 8
	d := goban(t, game.Options{"surface": surface.Cylinder, "size": 3, "start": "B3 A2 C2;A3;w"}, "B1", "C3")
	for _, chain := range d.Goban.Chains {
		slices.Sort(chain.Stones)
		slices.Sort(chain.Liberties)
	}
	want := &Goban{
		Chains: []Chain{{0, []surface.Cell{1, 2, 3, 5}, []surface.Cell{0, 4, 6, 8}}, {1, []surface.Cell{7}, []surface.Cell{4, 6, 8}}},
		Legal:  []surface.Cell{4, 6, 8}, Last: 2, Phase: baduk.Playing, FirstSeat: 1, ToMove: 1, Prisoners: [2]int{1, 0},
		Count: Count{Dead: []surface.Cell{}, Proposal: "dead", Owners: []game.Seat{0, 0, 0, 0, -1, 0, -1, 1, -1}, Black: 5, White: 1, Komi: 7.5},
	}
	if !reflect.DeepEqual(d.Goban, want) {
		t.Errorf(" got %+v\nwant %+v", d.Goban, want)
	}
	if want := []Stone{{Cell: 1}, {Cell: 2, Number: 2, Last: true}, {Cell: 3}, {Cell: 5}, {Cell: 7, Seat: 1, Number: 1}}; !slices.Equal(d.Stones, want) {
		t.Errorf("stones: %+v, want %+v", d.Stones, want)
	}
}

func TestGobanFollowsAProposal(t *testing.T) {
	options, stopped := game.Options{"size": 3, "scoring": baduk.ScoreAgreed}, []string{"B2", "A1", "pass", "pass", "dead A1"}
	for last, want := range map[string]struct {
		phase        string
		proposed     bool
		black, legal int
	}{
		"dead":   {baduk.Marking, true, 1, 0},
		"accept": {baduk.Scored, true, 9, 0},
		"resume": {baduk.Playing, false, 1, 7},
	} {
		g := goban(t, options, append(stopped, last)...).Goban
		if g.Phase != want.phase || g.Proposed != want.proposed || g.Count.Black != want.black || len(g.Legal) != want.legal || g.FirstSeat != 0 || len(g.Chains) != 2 {
			t.Errorf("after %s: %+v, want %+v", last, g, want)
		}
	}
}

func TestLayoutsOfGo(t *testing.T) {
	for size, want := range map[int]int{6: 0, 8: 4, 9: 5, 13: 5, 19: 9} {
		if got := goban(t, game.Options{"size": size}).Layout().Stars; len(got) != want {
			t.Errorf("size %d has the stars %v, want %d", size, got, want)
		}
	}
	if l := goban(t, game.Options{"surface": surface.Diamond, "size": 1}).Layout(); len(l.Names) != 10 || len(l.Lattice.Places) != 10 || len(l.Lattice.Bonds) != 12 {
		t.Errorf("the smallest diamond: %+v", l)
	}
}
