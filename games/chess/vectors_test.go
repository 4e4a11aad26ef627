package chess_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/perft"
)

type vectors struct {
	Perft []struct {
		Record game.Record
		Depth  int
		Nodes  int64
	}
	Cases []struct {
		Name   string
		Record game.Record
		Expect struct {
			Over    bool
			Winner  game.Seat
			Illegal *int
		}
	}
}

func readVectors(t *testing.T) (v vectors) {
	t.Helper()
	if err := json.Unmarshal(must(os.ReadFile("testdata/vectors.json")), &v); err != nil || len(v.Perft) == 0 || len(v.Cases) == 0 {
		t.Fatal("no vectors:", err)
	}
	return v
}

func TestVectorCases(t *testing.T) {
	for _, tt := range readVectors(t).Cases {
		played, err := catalogue.Replay(tt.Record)
		if illegal := tt.Expect.Illegal; illegal != nil {
			if r := game.AsRefusal(err); r == nil || r.Index == nil || *r.Index != *illegal {
				t.Errorf("%s: got %v, want action %d refused", tt.Name, err, *illegal)
			}
			continue
		}
		if err != nil {
			t.Errorf("%s: %v", tt.Name, err)
			continue
		}
		if result := played.Turn().Result; (result != nil) != tt.Expect.Over || result != nil && result.Winner != tt.Expect.Winner {
			t.Errorf("%s: result %v, want %+v", tt.Name, result, tt.Expect)
		}
	}
}

func TestVectorPerft(t *testing.T) {
	for _, tt := range readVectors(t).Perft {
		p := must(must(catalogue.Replay(tt.Record)).View(game.NoSeat).(chess.View).Position())
		if got := perft.Count(t.Context(), p, tt.Depth); got != tt.Nodes {
			t.Errorf("%s %v: perft %d = %d, want %d", p.Board().Surface(), p, tt.Depth, got, tt.Nodes)
		}
	}
}
