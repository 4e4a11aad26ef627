package shogi_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/perft"
)

var catalogue = game.Catalogue{shogi.Definition()}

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
	text, err := os.ReadFile("testdata/vectors.json")
	if err == nil {
		err = json.Unmarshal(text, &v)
	}
	if err != nil || len(v.Perft) == 0 || len(v.Cases) == 0 {
		t.Fatal("no vectors:", err)
	}
	return v
}

func TestPerftVectors(t *testing.T) {
	for _, v := range readVectors(t).Perft {
		played, err := catalogue.Replay(v.Record)
		if err != nil {
			t.Fatal(err)
		}
		p, err := played.View(game.NoSeat).(shogi.View).Position()
		if err != nil {
			t.Fatal(err)
		}
		if got := perft.Count(t.Context(), p, v.Depth); got != v.Nodes {
			t.Errorf("%s %s: perft %d = %d, want %d", p.Board().Surface(), p, v.Depth, got, v.Nodes)
		}
	}
}

func TestCaseVectors(t *testing.T) {
	for _, v := range readVectors(t).Cases {
		played, err := catalogue.Replay(v.Record)
		if err != nil {
			if at := game.AsRefusal(err).Index; at == nil || v.Expect.Illegal == nil || *at != *v.Expect.Illegal {
				t.Errorf("%s: %v", v.Name, err)
			}
			continue
		}
		result, winner := played.Turn().Result, game.NoSeat
		if result != nil {
			winner = result.Winner
		}
		if v.Expect.Illegal != nil || (result != nil) != v.Expect.Over || winner != v.Expect.Winner {
			t.Errorf("%s: every action was accepted, with the result %v", v.Name, result)
		}
	}
}
