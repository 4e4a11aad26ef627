package topology

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/internal/custom"
	"github.com/tabletope/tabletope/surface"
)

func TestKnownSurfaces(t *testing.T) {
	for _, tt := range []struct {
		name, gluing string
		want         Topology
		cones        []int
	}{
		{"disc", "1", Topology{true, 1, 1, 0}, nil},
		{"cone", "1n-1e", Topology{true, 1, 1, 0}, []int{90}},
		{"cylinder", "1e-1w", Topology{true, 0, 2, 0}, nil},
		{"Möbius strip", "1ex1w", Topology{false, 0, 1, 1}, nil},
		{"torus", "1n-1s.1e-1w", Topology{true, 0, 0, 1}, nil},
		{"Klein bottle", "1n-1s.1ex1w", Topology{false, 0, 0, 2}, nil},
		{"Klein bottle as aabb", "1nx1e.1sx1w", Topology{false, 0, 0, 2}, nil},
		{"projective plane", "1nx1s.1ex1w", Topology{false, 1, 0, 1}, []int{180, 180}},
		{"sphere", "1n-1w.1e-1s", Topology{true, 2, 0, 0}, []int{90, 90, 180}},
		{"cylinder of two mirrors", "1ex2w.1wx2e", Topology{true, 0, 2, 0}, nil},
		{"pillow", "1n-2n.1e-2w.1s-2s.1w-2e", Topology{true, 2, 0, 0}, []int{180, 180, 180, 180}},
		{"cube", "1n-5s.1e-2w.1s-6n.1w-4e.2n-5e.2e-3w.2s-6e.3n-5n.3e-4w.3s-6s.4n-5w.4s-6w", Topology{true, 2, 0, 0}, slices.Repeat([]int{270}, 8)},
		{"L of genus two", "1n-2s.1e-1w.1s-2n.2e-3w.2w-3e.3n-3s", Topology{true, -2, 0, 2}, []int{1080}},
		{"pair of pants", "1n-3n.1e-2w.1w-4e.2e-3w.3e-4w", Topology{true, -1, 3, 0}, nil},
		{"three cross-caps", "1nx2n.1e-2w.1sx1w.2ex2s", Topology{false, -1, 0, 3}, []int{720}},
		{"torus less a square", "1e-2w.1w-2e.1n-3s.1s-3n", Topology{true, -1, 1, 1}, nil},
	} {
		s, err := SurveyOf(Request{"custom:" + tt.gluing, 4})
		if err != nil || s.Fault != nil {
			t.Fatalf("%s: %v %v", tt.name, err, s.Fault)
		}
		var cones []int
		for _, cone := range s.Cones {
			cones = append(cones, cone.Degrees)
		}
		if slices.Sort(cones); *s.Topology != tt.want || !slices.Equal(cones, tt.cones) {
			t.Errorf("%s: %+v with cones %v, want %+v with %v", tt.name, *s.Topology, cones, tt.want, tt.cones)
		}
	}
	if b, _ := surface.New(surface.GenusTwo(9, 9, 3, 3)); classify(b) != (Topology{true, -2, 0, 2}) {
		t.Errorf("the named double torus is %+v", classify(b))
	}
}

func TestFaultsNameTheirEdges(t *testing.T) {
	twice, _ := SurveyOf(Request{"custom:1e-1w.2n-1e", 5})
	if want := (&Fault{"gluing_twice", []Place{{0, 2}, {0, 6}, {1, 0}}, []int{}}); !reflect.DeepEqual(twice.Fault, want) {
		t.Errorf("fault = %+v", twice.Fault)
	}
	apart, _ := SurveyOf(Request{"custom:2w-1e,3", 5})
	if apart.Surface != "custom:1e-2w.3" || len(apart.Pairs) != 1 || !slices.Equal(apart.Fault.Charts, []int{2}) || apart.Topology != nil {
		t.Errorf("a board in pieces: %+v", apart)
	}
}

func randomGluing(random *rand.Rand) custom.Gluing {
	c := custom.Gluing{Charts: 1 + random.IntN(custom.MaxCharts)}
	edges := random.Perm(4 * c.Charts)
	edge := func(i int) custom.Edge {
		return custom.Edge{Chart: edges[i] / 4, Side: surface.Dir(edges[i] % 4 * 2)}
	}
	mirrors := random.IntN(2) == 0
	for i := range max(2*c.Charts-random.IntN(4), 0) {
		c.Pairs = append(c.Pairs, custom.Pair{A: edge(2 * i), B: edge(2*i + 1), Mirrored: mirrors && random.IntN(3) == 0})
	}
	return c
}

// canBeLaidFaceUp tries every way of turning charts over, for one that leaves no pair mirrored.
func canBeLaidFaceUp(c custom.Gluing) bool {
	for turned := range 1 << c.Charts {
		if !slices.ContainsFunc(c.Pairs, func(p custom.Pair) bool { return p.Mirrored != (turned>>p.A.Chart&1 != turned>>p.B.Chart&1) }) {
			return true
		}
	}
	return false
}

func TestRandomGluingsObeyTheClassification(t *testing.T) {
	random, kinds := rand.New(rand.NewPCG(1, 2)), map[Topology]bool{}
	for range 600 {
		c := randomGluing(random)
		s, _ := SurveyOf(Request{c.String(), 3})
		if s.Fault != nil {
			if s.Fault.Code != "gluing_apart" {
				t.Fatalf("%v: %+v", c, s.Fault)
			}
			continue
		}
		got := *s.Topology
		kinds[got] = true
		lost, leastGenus := got.Genus, 1
		if got.Orientable {
			lost, leastGenus = 2*got.Genus, 0
		}
		closed := len(c.Pairs) == 2*c.Charts
		if got.Euler != 2-lost-got.Boundaries || got.Genus < leastGenus || closed != (got.Boundaries == 0) || got.Orientable != canBeLaidFaceUp(c) {
			t.Fatalf("%v is %+v", c, got)
		}
		// Gauss and Bonnet: what the cone points lack of a full turn adds up to the characteristic.
		lack := 0
		for _, cone := range s.Cones {
			lack += 360 - cone.Degrees
		}
		if closed && lack != 360*got.Euler {
			t.Fatalf("%v has characteristic %d, and its cones lack %d°", c, got.Euler, lack)
		}
		if larger, _ := SurveyOf(Request{c.String(), 4}); *larger.Topology != got {
			t.Fatalf("%v changes with its size", c)
		}
	}
	if len(kinds) < 30 {
		t.Errorf("only %d kinds of surface were met", len(kinds))
	}
}
