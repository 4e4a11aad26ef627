package kifu_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/kifu"
)

func TestGomokuAsSGF(t *testing.T) {
	five := strings.Fields("a1 a2 b1 b2 c1 c2 d1 d2 e1")
	for want, r := range map[string]game.Record{
		"GM[4]CA[UTF-8]SZ[15] RE[B+]\n;B[aa] ;W[ab] ;B[ba]": {Actions: five},
		"SZ[20] RE[W+R]\n;B[tt] )":                          {Options: game.Options{"size": 20}, Actions: []string{"t20"}, Ending: &game.Result{Reason: game.Resignation, Winner: 1}},
		";TTACTION[a1] ;TTACTION[a2]":                       {Options: game.Options{"surface": "klein"}, Actions: five},
		";TTACTION[af32]":                                   {Options: game.Options{"surface": "custom:1ex1w", "size": 32}, Actions: []string{"af32"}},
	} {
		r.Game = "gomoku"
		var file strings.Builder
		if err := kifu.Write(&file, kifu.SGF, replay(t, r)); err != nil || !strings.Contains(file.String(), want) {
			t.Errorf("want %q, got %v\n%s", want, err, &file)
		}
		for read, err := range kifu.Read(strings.NewReader(file.String()), kifu.Source{}) {
			if err != nil || !reflect.DeepEqual(read.Record, replay(t, r).Record()) {
				t.Errorf("%scame back as %+v, %v", &file, read.Record, err)
			}
		}
	}
}

func TestGomokuInSGFKeepsItsRules(t *testing.T) {
	for moves, want := range map[string]string{
		";B[aa];B[bb]": "not_your_turn", ";B[]": "not_your_turn", ";B[aa];W[aa]": "occupied", "AB[aa]": "bad_file", "SZ[4]": "bad_option",
	} {
		for _, err := range kifu.Read(strings.NewReader("(;GM[4]"+moves+")"), kifu.Source{}) {
			if err == nil || game.AsRefusal(err).Code != want {
				t.Errorf("%s: got %v, want %s", moves, err, want)
			}
		}
	}
}
