package automaton_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/internal/bridge/automaton"
)

func sandbox(t *testing.T, side int, edge critters.Edge, scene string) automaton.Board {
	t.Helper()
	return answer[automaton.Board](t, "sandbox.new", automaton.Setting{Width: side, Height: side, Edge: edge, Rule: "critters", Scene: scene, Seed: 1})
}

func runTo(t *testing.T, b automaton.Board, generation int) automaton.Board {
	t.Helper()
	return answer[automaton.Board](t, "sandbox.run", automaton.Run{Board: b, To: generation})
}

func TestTheMoonReturnsUnlessACellIsFlipped(t *testing.T) {
	start := sandbox(t, 48, critters.Torus, "moon")
	end := runTo(t, start, 240)
	if end.Population != start.Population || end.Fingerprint == start.Fingerprint || !reflect.DeepEqual(runTo(t, end, 0), start) {
		t.Error("the moon should be scrambled, keep its cells, and come back")
	}
	if odd := runTo(t, start, -1); odd.RawPopulation != 48*48-start.Population {
		t.Errorf("%d raw cells at generation -1, with %d displayed", odd.RawPopulation, start.Population)
	}
	flipped := answer[automaton.Board](t, "sandbox.edit", automaton.Edit{Board: end, Cells: liveIn(end.Cells)[:1]})
	if runTo(t, flipped, 0).Fingerprint == start.Fingerprint {
		t.Error("another present has the same past")
	}
}

func TestAFarGenerationTakesSeveralCalls(t *testing.T) {
	for _, to := range []int{1e9, -1e9} {
		if got := runTo(t, sandbox(t, 16, critters.Torus, "soup"), to).Generation; got/(to/1e9) != 1<<14 {
			t.Errorf("one call toward %d reached %d", to, got)
		}
	}
}

func TestAPieceStampedAtAnOddGenerationIsOneTickOld(t *testing.T) {
	for _, card := range answer[[]automaton.CardPieces](t, "sandbox.cards", nil) {
		empty := answer[automaton.Board](t, "sandbox.new", automaton.Setting{Width: 32, Height: 32, Edge: critters.Torus, Rule: card.Rule, Scene: "empty"})
		for _, piece := range card.Pieces {
			var ends [2]automaton.Board
			for generation, phase := range piece.Phases {
				stamped := answer[automaton.Board](t, "sandbox.edit", automaton.Edit{Board: runTo(t, empty, generation), Cells: liveIn(phase), Live: true})
				ends[generation] = runTo(t, stamped, 20)
			}
			if ends[0].Population < 4 || !reflect.DeepEqual(ends[0], ends[1]) {
				t.Errorf("%s: the %s %s depends on when it is stamped", card.Name, piece.Heading, piece.Kind)
			}
		}
	}
}

func TestReshapingKeepsParitiesAndDropsWhatDoesNotFit(t *testing.T) {
	b := answer[automaton.Board](t, "sandbox.edit", automaton.Edit{Board: sandbox(t, 16, critters.Torus, "empty"), Cells: [][2]int{{0, 0}, {7, 8}}, Live: true})
	for _, tt := range []struct {
		side int
		edge critters.Edge
		want [][2]int
	}{
		{22, critters.Torus, [][2]int{{2, 2}, {9, 10}}},
		{8, critters.Torus, [][2]int{{3, 4}}},
		{16, critters.Frame, [][2]int{{7, 8}}},
	} {
		got := answer[automaton.Board](t, "sandbox.reshape", automaton.Reshaping{Board: b, Width: tt.side, Height: tt.side, Edge: tt.edge, Rule: b.Rule})
		if !slices.Equal(liveIn(got.Cells), tt.want) {
			t.Errorf("on a %s of %d the cells are %v, want %v", tt.edge, tt.side, liveIn(got.Cells), tt.want)
		}
	}
}

func TestEverySceneSurvivesExportAtAnySize(t *testing.T) {
	for _, scene := range []string{"empty", "soup", "moon", "range"} {
		for _, edge := range []critters.Edge{critters.Torus, critters.Frame} {
			for _, side := range []int{6, 30, 96} {
				b := runTo(t, sandbox(t, side, edge, scene), 3)
				if got := answer[automaton.Board](t, "sandbox.read", answer[string](t, "sandbox.write", b)); !reflect.DeepEqual(got, b) {
					t.Errorf("%s on a %s of %d came back as another board", scene, edge, side)
				}
			}
		}
	}
}

func TestABarePatternIsGivenRoomAndKeepsItsParities(t *testing.T) {
	b := answer[automaton.Board](t, "sandbox.read", "3$3b2o$3b2o!")
	if want := [][2]int{{31, 31}, {31, 32}, {32, 31}, {32, 32}}; b.Cells.Width != 64 || !slices.Equal(liveIn(b.Cells), want) {
		t.Errorf("%v on a board %d wide, want %v on one of 64", liveIn(b.Cells), b.Cells.Width, want)
	}
}

func TestSandboxRefusals(t *testing.T) {
	framed := sandbox(t, 8, critters.Frame, "empty")
	for _, tt := range []struct {
		method  string
		request any
		want    string
	}{
		{"sandbox.new", automaton.Setting{Width: 2050, Height: 2, Edge: critters.Torus, Rule: "critters", Scene: "empty"}, "too_large"},
		{"sandbox.new", automaton.Setting{Width: 7, Height: 8, Edge: critters.Torus, Rule: "critters", Scene: "empty"}, "bad_size"},
		{"sandbox.read", "x = 2050, y = 2\no!", "too_large"},
		{"sandbox.read", "#CXRLE Gen=9007199254740993\nx = 2, y = 2\no!", "too_large"},
		{"sandbox.read", "x = 3, y = 1, rule = B3/S23\n3o!", "bad_rule"},
		{"sandbox.read", "", "bad_rle"},
		{"sandbox.run", automaton.Run{Board: framed, To: -1}, "irreversible"},
		{"sandbox.edit", automaton.Edit{Board: framed, Cells: [][2]int{{1, 4}}, Live: true}, "in_frame"},
		{"sandbox.fly", nil, "failed"},
	} {
		if _, refusal := attempt[any](t, tt.method, tt.request); refusal == nil || refusal.Code != tt.want {
			t.Errorf("%s of %v: got %v, want %s", tt.method, tt.request, refusal, tt.want)
		}
	}
}
