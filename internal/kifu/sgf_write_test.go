package kifu_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/peer"
)

func TestWhatIsWrittenAsSGF(t *testing.T) {
	for want, r := range map[string]game.Record{
		`(;FF[4]GM[1]CA[UTF-8]SZ[5]KM[0.5]RU[Chinese] PB[A\]\\] PW[B] DT[2024-03-09]
RE[B+24.5] TTSCORING[agreed] HA[2] AB[db][bd] PL[W]
;W[aa] ;B[] ;W[] ;TTACTION[dead A5] ;TTACTION[accept] )

`: {
			Options: game.Options{"size": 5, "komi": 0.5, "scoring": "agreed", "start": "D4 B2;;w"},
			Actions: []string{"A5", "pass", "pass", "dead A5", "accept"},
			Meta:    &game.Meta{Names: []string{`A]\`, "B"}, Date: "2024-03-09"},
		},
		`(;FF[4]GM[1]CA[UTF-8]SZ[2]KM[7.5]RU[Chinese] RE[W+T] TTSURFACE[cubic]
TTSTART[0,0,0;;w]
C[The board of this game is not a plane (cubic), so only Tabletope can show its stones.]
;TTACTION[1,1,1] ;TTACTION[pass] )

`: {
			Options: game.Options{"surface": "cubic", "size": 2, "start": "0,0,0;;w"},
			Actions: []string{"1,1,1", "pass"},
			Ending:  &game.Result{Reason: game.Time, Winner: 1},
		},
	} {
		r.Game = baduk.Name
		p := replay(t, r)
		if got := export(t, p); got != want {
			t.Errorf("wrote:\n%swant:\n%s", got, want)
		}
		if got := reload(t, p).Record(); !reflect.DeepEqual(got, p.Record()) {
			t.Errorf("read back %+v from:\n%s", got, want)
		}
	}
}

func TestSeededGamesOfGoSurviveExportOnEveryBoard(t *testing.T) {
	random, met := game.SplitMix64(1), map[string]bool{}
	options := baduk.Definition().Options
	for _, surface := range append(options[0].Choices, "custom:1n-1s.1ex1w") {
		sizes := options[1].Under(game.Options{"surface": surface})
		for _, size := range []int{sizes.Min, sizes.Default.(int), sizes.Max} {
			start := ""
			for _, scoring := range []string{"board", "agreed", "agreed"} {
				komi := []float64{0, 7.5, -1000, 650}[random.Below(4)]
				r := game.Record{Game: baduk.Name, Options: game.Options{"surface": surface, "size": size, "komi": komi, "start": start, "scoring": scoring}}
				p := randomGame(t, r, &random, 1+random.Below(20))
				for range 2 {
					if r = p.Record(); p.View(game.NoSeat).(baduk.View).Phase == baduk.Playing && r.Actions[len(r.Actions)-1] != "pass" {
						r.Actions = append(r.Actions, "pass", "pass")
					}
					p = randomGame(t, r, &random, random.Below(6))
				}
				if got := reload(t, p).Record(); !reflect.DeepEqual(got, p.Record()) {
					t.Errorf("read back %+v from:\n%s", got, export(t, p))
				}
				for _, action := range p.Record().Actions {
					met[action] = true
				}
				if start = p.Position(); start == ";;b" {
					start = ""
				}
			}
		}
	}
	if !met["dead"] || !met["accept"] || !met["resume"] {
		t.Error("the games lacked a marking action")
	}
}

func TestGNUGoOpensOnlyGamesOnThePlane(t *testing.T) {
	gnugo, random := peer.GNUGo(t), game.SplitMix64(1)
	for _, surface := range []string{"plane", "torus"} {
		p := randomGame(t, game.Record{
			Game: baduk.Name, Options: game.Options{"surface": surface, "size": 9, "komi": 3.5, "start": "C3 G7;E5;w", "scoring": "agreed"},
			Actions: []string{"pass", "pass", "resume"}, Meta: &game.Meta{Names: []string{`];B[aa]\`, "B"}},
		}, &random, 70)
		file := filepath.Join(t.TempDir(), "game.sgf")
		if err := os.WriteFile(file, []byte(export(t, p)), 0o600); err != nil {
			t.Fatal(err)
		}
		gnugo.Ask("loadsgf %s", file)
		for seat, colour := range p.Seats() {
			want := slices.Sorted(strings.FieldsSeq(strings.Split(p.Position(), ";")[seat]))
			if surface != "plane" {
				want = nil
			}
			if got := gnugo.Points("list_stones %s", colour); !slices.Equal(got, want) {
				t.Errorf("%s: GNU Go has %s on %v, want %v", surface, colour, got, want)
			}
		}
		if komi := gnugo.Ask("get_komi"); komi != "3.5" {
			t.Errorf("%s: GNU Go has a komi of %s", surface, komi)
		}
	}
}
