package critters

import (
	"encoding/json"
	"os"
	"testing"
)

func TestVectors(t *testing.T) {
	data, err := os.ReadFile("testdata/vectors.json")
	if err != nil {
		t.Fatal(err)
	}
	var vectors []struct {
		Name, Start, Expect                    string
		Edge                                   Edge
		Width, Height, Generations, Population int
	}
	if err := json.Unmarshal(data, &vectors); err != nil || len(vectors) == 0 {
		t.Fatalf("%d vectors: %v", len(vectors), err)
	}
	for _, v := range vectors {
		options := ReadOptions{Width: v.Width, Height: v.Height, Edge: v.Edge}
		want := parse(t, v.Expect, options)
		for i := range kernels {
			b := parse(t, v.Start, options)
			b.use(&kernels[i])
			if err := b.Step(v.Generations); err != nil || !b.Equal(want) || b.Population() != v.Population {
				t.Errorf("%s on %s: %v, population %d, want %d\n%s", v.Name, kernels[i].name, err, b.Population(), v.Population, b.RLE())
			}
		}
	}
}

func parse(t testing.TB, text string, options ReadOptions) *Board {
	t.Helper()
	b, err := ParseRLE(text, options)
	if err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return b
}
