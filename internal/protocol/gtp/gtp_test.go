package gtp

import (
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/iotest"
	"time"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/peer"
)

// In settled.sgf each side has two eyes or more, and White's A5 is dead.
//
//	O . X O .
//	X X X O O
//	. . X O .
//	X X X O O
//	. . X O .
var files = fstest.MapFS{
	"settled.sgf": {Data: []byte("(;SZ[5]KM[0.5]AB[ca:ce][ab:bb][ad:bd]AW[da:de][eb][ed][aa])")},
	"short.sgf":   {Data: []byte("(;SZ[3]TTSURFACE[torus];B[aa];W[];B[];B[bb];W[cc])")},
	"bad.sgf":     {Data: []byte("(;B[aa];W[aa])")},
	"chess.pgn":   {Data: []byte("1. e4 *")},
}

// dialogues pair a controller's script with a pattern for the responses, which "|" ends.
var dialogues = []struct{ name, script, want string }{
	{"greeting", "protocol_version\n7 name\nversion\nknown_command play\nknown_command fly", `= 2|=7 Tabletope|= 1.2|= true|= false|`},
	{"commands", "list_commands", `= boardsize\n(\S+\n){22}version|`},
	{"untidy", "\ufeff# a comment\r\n\r\n 1\tNA\x00ME # another\r\n\x01\n", `=1 Tabletope|`},
	{"mistakes", "2 fly\n3\nplay b\nplay red A1\nplay b 11\nkomi nan\nboardsize -1\ntime_left b 1 x", `\?2 unknown command|\?3 unknown command|(\? syntax error|){6}`},
	{"quit", "9 quit\nname", `=9 |`},
	{"a long line", "4 name" + strings.Repeat(" ", maxLine) + "x\nname #" + strings.Repeat("x", 2*maxLine), `\?4 a command may be at most 16 KiB|= Tabletope|`},
	{"sizes", "boardsize 26\nplay b T19\nboardsize 2\nplay b C1", `\? unacceptable size|= |= |\? illegal move|`},

	{"one colour twice", "play b a2\nplay BLACK B1\nplay w A1\nplay w A2\nundo\nplay w A1", `= |= |\? illegal move|\? illegal move|= |= |`},
	{"ko outlasts two passes", "boardsize 4\nplay b A2\nplay b B1\nplay w B2\nplay w C1\nplay w A1\nplay b pass\nplay w PASS\nplay b B1\nplay b D4\nplay b B1", `(= |){8}\? illegal move|= |= |`},
	{"undo", "play b A1\nplay b pass\nundo\nundo\nundo\nplay w A1\nclear_board\nundo", `(= |){4}\? cannot undo|= |= |\? cannot undo|`},
	{"a picture", "boardsize 2\nplay w B2\nshowboard", `= |= |= \n +A  B\n.*\n  2  . \.  O .*\n  1  . \.  \. .*\n.*\n +A  B|`},

	{"fixed handicap", "fixed_handicap 10\nfixed_handicap 3\nfixed_handicap 2\nundo\nplay w D4", `\? invalid number of stones|= D4 Q16 D16|\? board not empty|\? cannot undo|\? illegal move|`},
	{"free handicap", "boardsize 4\nfixed_handicap 2\nplace_free_handicap 16\nplace_free_handicap 15", `= |(\? invalid number of stones|){2}= \w+( \w+){14}|`},
	{"a given handicap", "set_free_handicap A1\nset_free_handicap A1 A1\nset_free_handicap A1 pass\nset_free_handicap a1 b2\nplay w B2", `(\? bad vertex list|){3}= |\? illegal move|`},

	{"a seam", "tabletope-surface Torus\ntabletope-surface\nplay b A2\nplay b B1\nplay w A1\nplay w K1", `= |= torus|(= |){3}\? illegal move|`},
	{"a lattice", "tabletope-surface cubic\nboardsize 9\nshowboard\nboardsize 2\ngenmove b\ntabletope-surface teapot", `= |= |= (\n.+)+|= |= \d,\d,\d|\? .*teapot.*|`},

	{"the count", "loadsgf settled.sgf\nfinal_score\nkomi 5\nfinal_score\nkomi 6.3\nfinal_score", `= |= B\+4.5|= |= 0|= |= W\+1.3|`},
	{"the stones", "loadsgf settled.sgf\nfinal_status_list dead\nfinal_status_list alive\nfinal_status_list seki\nfinal_status_list x", `= |= A5|= C5 A4 .* C1\nD5 D4 .* D1|= |\? syntax error|`},
	{"passing and cleaning up", "loadsgf settled.sgf\nplay w pass\ngenmove b\nkgs-genmove_cleanup b\nfinal_status_list dead", `= |= |= pass|= B5|= |`},
	{"a move that is only named", "boardsize 5\nreg_genmove w\nundo\ngenmove w\nundo", `= |= [A-E]\d|\? cannot undo|= [A-E]\d|= |`},
	{"on the clock", "boardsize 5\ntime_settings 0 1 1\ntime_left b 0 0\ngenmove b", `= |= |= |= [A-E]\d|`},

	{"part of a file", "loadsgf short.sgf 5\ntabletope-surface\nplay w B2\nplay w C1\nloadsgf short.sgf 1\nundo", `= |= torus|\? illegal move|= |= |\? cannot undo|`},
	{"bad files", "play b A1\nloadsgf none\nloadsgf bad.sgf\nloadsgf chess.pgn\nundo", `= |\? cannot load file: .*exist|\? cannot load file: move 2 .*|\? cannot load file: it is a game of chess|= |`},
}

func engine() Engine {
	return Engine{Version: "1.2", Surface: "plane", Level: 2, Open: func(name string) (io.ReadCloser, error) { return files.Open(name) }}
}

func converse(t testing.TB, e Engine, script string) string {
	t.Helper()
	var out strings.Builder
	if err := e.Serve(t.Context(), strings.NewReader(script), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestDialogues(t *testing.T) {
	for _, d := range dialogues {
		want := regexp.MustCompile("^" + strings.ReplaceAll(d.want, "|", `\n\n`) + "$")
		if got := converse(t, engine(), d.script); !want.MatchString(got) {
			t.Errorf("%s: got %q, want %s", d.name, got, d.want)
		}
	}
}

func FuzzServe(f *testing.F) {
	for _, d := range dialogues {
		f.Add(d.script[:min(len(d.script), 300)])
	}
	responses := regexp.MustCompile(`^([=?]\d* .*\n(.+\n)*\n)*$`)
	f.Fuzz(func(t *testing.T, script string) {
		e := engine()
		e.Level = 1
		if got := converse(t, e, script); !responses.MatchString(got) {
			t.Errorf("got %q", got)
		}
	})
}

func TestItResignsOnlyLateInALostGame(t *testing.T) {
	const early, late = "boardsize 7\nkomi -100\n", "set_free_handicap A4 B4 C4 D4 E4 F4 G4 D1 D2 D3 D5 D6 D7 C3 E5 C5 E3\n"
	for script, want := range map[string]bool{
		early + "genmove w": false, early + late + "genmove w": true, early + late + "genmove b": false, early + late + "kgs-genmove_cleanup w": false,
	} {
		if got := converse(t, engine(), script); strings.HasSuffix(got, "= resign\n\n") != want {
			t.Errorf("%q: got %q", script, got)
		}
	}
}

func TestTheClockIsShared(t *testing.T) {
	const empties = 300
	for _, tt := range []struct {
		script string
		spent  []time.Duration
		// share is the time for the next move, before the margin.
		share time.Duration
	}{
		{"", nil, 0},
		{"time_settings 600 1 0", nil, 0},
		{"time_settings 600 0 0", nil, 6 * time.Second},
		{"time_settings 600 0 0", []time.Duration{100 * time.Second}, 5 * time.Second},
		{"time_settings 600 0 0\ntime_left black 200 0\ntime_left white 1 0", nil, 2 * time.Second},
		{"time_settings 600 0 0\ntime_left b 1 0\nclear_board", nil, 6 * time.Second},
		{"time_settings 600 30 5", nil, 12 * time.Second},
		{"time_settings 600 30 5\ntime_left b 8 2", nil, 4 * time.Second},
		{"time_settings 1 30 3", []time.Duration{3 * time.Second}, 14 * time.Second},
		{"time_settings 0 30 2", []time.Duration{time.Second, time.Second}, 15 * time.Second},
	} {
		s, _ := newSession(t.Context(), engine())
		for line := range strings.Lines(tt.script) {
			s.respond(line)
		}
		for _, took := range tt.spent {
			s.clock.spend(baduk.Black, took)
		}
		if got, want := s.clock.allowance(baduk.Black, empties), max(0, tt.share-tt.share/20-lag); got != want {
			t.Errorf("%q, after %v: %v, want %v", tt.script, tt.spent, got, want)
		}
	}
}

func TestFixedHandicapsAreGNUGos(t *testing.T) {
	gnugo := peer.GNUGo(t)
	for size, most := range map[string]int{"7": 4, "8": 4, "9": 9, "13": 9, "14": 4, "19": 9} {
		for _, stones := range strings.Fields("2 3 4 5 6 7 8 9")[:most-1] {
			gnugo.Ask("boardsize %s", size)
			want := gnugo.Points("fixed_handicap %s", stones)
			got := strings.Fields(converse(t, engine(), "boardsize "+size+"\nfixed_handicap "+stones))[2:]
			if slices.Sort(got); !slices.Equal(got, want) {
				t.Errorf("%s stones on %s: %v, and GNU Go has %v", stones, size, got, want)
			}
		}
	}
}

func TestServeReportsWhyItStops(t *testing.T) {
	broken := errors.New("the pipe broke")
	if err := engine().Serve(t.Context(), iotest.ErrReader(broken), io.Discard); !errors.Is(err, broken) {
		t.Errorf("a failed read gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	if err := engine().Serve(ctx, strings.NewReader("genmove b\n"), &out); !errors.Is(err, context.Canceled) || out.Len() > 0 {
		t.Errorf("an interrupted search gave %q, %v", &out, err)
	}
}
