package minpentai_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
)

// Each side launches a glider along the top row, and they meet in the middle.
func Example() {
	match, _ := minpentai.Definition().New(game.Options{"rule": "cost3"}, 0)
	_ = match.Apply("T4,3 G4,0:E")
	_ = match.Apply("S12,2 G10,0:W")
	fmt.Println(match.Position())
	for _, frame := range match.View(minpentai.Cyan).(minpentai.View).Run {
		for _, event := range frame.Events {
			fmt.Println("Cyan sees a", event.Kind, "on", event.Point, "at step", frame.Step)
		}
	}
	// Output:
	// rule=cost3 step=12 end=- C=T1,2;T4,3;T1,7 A=S12,2;T13,2;T13,7 seenC=13,2@0;13,7@0 seenA=1,2@0;1,7@0
	// Cyan sees a clash on {7 0} at step 3
}

type vector struct {
	Name   string
	Record game.Record
	Expect struct {
		Over     bool
		Winner   game.Seat
		Position string
		Illegal  *int
	}
}

func readVectors(t testing.TB) []vector {
	t.Helper()
	var file struct{ Cases []vector }
	text, err := os.ReadFile("testdata/vectors.json")
	if err == nil {
		err = json.Unmarshal(text, &file)
	}
	if err != nil || len(file.Cases) == 0 {
		t.Fatal("no vectors:", err)
	}
	return file.Cases
}

func TestVectors(t *testing.T) {
	for _, v := range readVectors(t) {
		match, err := game.Catalogue{minpentai.Definition()}.Replay(v.Record)
		if err != nil {
			if at := game.AsRefusal(err).Index; at == nil || v.Expect.Illegal == nil || *at != *v.Expect.Illegal {
				t.Errorf("%s: %v", v.Name, err)
			}
			continue
		}
		result, winner := match.Turn().Result, game.NoSeat
		if result != nil {
			winner = result.Winner
		}
		if v.Expect.Illegal != nil || (result != nil) != v.Expect.Over || winner != v.Expect.Winner || match.Position() != v.Expect.Position {
			t.Errorf("%s: result %v\n got %s\nwant %s", v.Name, result, match.Position(), v.Expect.Position)
		}
	}
}
