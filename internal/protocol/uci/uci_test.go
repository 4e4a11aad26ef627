package uci

import (
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/tabletope/tabletope/internal/protocol/lines"
)

const (
	// rookMates has one mate, h1h8.
	rookMates = "position fen k7/8/1K6/8/8/8/8/7R w - - 0 1\n"
	// goldMates has one mate, G*5b.
	goldMates   = "position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1\n"
	knightsHome = " g1f3 g8f6 f3g1 f6g8"
	anyMove     = `bestmove \w{4,}( ponder \S+)?`
)

// dialogues pair a board's script with a pattern for the replies, less those that report progress.
var dialogues = []struct {
	name         string
	dialect      *Dialect
	script, want string
}{
	{"greeting", UCI, "uci\nisready\n", "id name Tabletope 1.2\nid author .*\n" +
		"option name Surface type combo default plane var plane var cylinder var mobius var torus var klein var genus2\n(option .*\n){5}uciok\nreadyok"},
	{"shogi's greeting", USI, "usi\n", "(?s).*option name USI_Hash type spin .*usiok"},
	{"mate", UCI, rookMates + "go depth 3\n", "bestmove h1h8"},
	{"drop", USI, "usinewgame\n" + goldMates + "go btime 0 wtime 0 byoyomi 60000\n", `bestmove G\*5b`},
	{"untidy", UCI, "\ufeff\r\n  joho ISREADY\t\rPosition  FEN k7/8/1K6/8/8/8/8/7R  w\r\nGO Depth 2", "readyok\nbestmove h1h8"},
	{"across a seam", UCI, "setoption name surface value Cylinder\nposition fen 4k3/8/8/8/8/8/q6K/8 w\ngo depth 2\n", "bestmove h2a2.*"},
	{"a long board", UCI, "setoption name Surface value klein\nposition startpos moves e14e12\ngo nodes 1 searchmoves a9a11\n", "bestmove a9a11.*"},
	{"past an unclaimed draw", UCI, "position startpos moves" + strings.Repeat(knightsHome, 3) + "\ngo depth 1\n", anyMove},
	{"mated", UCI, "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo\n", "bestmove 0000"},
	{"mated in shogi", USI, strings.TrimSpace(goldMates) + " moves G*5b\ngo\n", "bestmove resign"},
	{"mate search", UCI, rookMates + "go mate 1\n", "bestmove h1h8"},
	{"no tsume solver", USI, goldMates + "go mate infinite\n", "checkmate notimplemented"},
	{"a bad move leaves no position", UCI, rookMates + "position startpos moves e2e4 e2e4\ngo\n", `info string move 2, "e2e4": there is no piece on e2` + "\nbestmove 0000"},
	{"bad positions", UCI, "position\nposition fen\nposition sfen 9/9\nposition fen 8/8\n", "(info string expected .*\n){3}info string .*8.*"},
	{"bad options", UCI, "setoption\nsetoption name Elo value 1\nsetoption name Hash value 0\nsetoption name Surface value sphere\n",
		"info string expected .*\ninfo string there is no option \"Elo\"\ninfo string Hash must be from 1 to 4096.*\ninfo string .*it stays plane"},
	{"either name of an option", USI, "setoption name Hash value 2\nsetoption name USI_Ponder value true\nsetoption name Move Overhead value 0\ndebug on\nisready\n", "readyok"},
	{"a bad go is answered", UCI, rookMates + "go depth x fast nodes 500\n", "info string .*\nbestmove h1h8"},
	{"unknown", USI, "uci\n", `info string "uci" is not a command of USI`},
	{"searches in turn", UCI, "setoption name Threads value 2\ngo depth 2\nucinewgame\nsetoption name Level value 1\ngo\n", anyMove + "\n" + anyMove},
	{"stop", UCI, "go infinite\nisready\nstop\nstop\nponderhit\nisready\n", "readyok\n" + anyMove + "\nreadyok"},
	{"the input ends", UCI, "go infinite\n", anyMove},
	{"quit while a command waits", UCI, "go movetime 600000\nposition startpos\nquit\nisready\n", anyMove},
	{"a long line", UCI, "position startpos moves" + strings.Repeat(knightsHome, maxLine/10) + "\ngo\n", "info string a line may be .*\nbestmove 0000"},
}

func converse(t *testing.T, d *Dialect, script string) string {
	t.Helper()
	var out strings.Builder
	if err := (Engine{Dialect: d, Version: "1.2", Level: 5}).Serve(t.Context(), strings.NewReader(script), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestDialogues(t *testing.T) {
	progress := regexp.MustCompile(`(?m)^info depth \d+ score (cp|mate) -?\d+ nodes \d+ nps \d+ time \d+ pv( \S+)+\n`)
	for _, tt := range dialogues {
		got := progress.ReplaceAllString(converse(t, tt.dialect, tt.script), "")
		if !regexp.MustCompile("^(" + tt.want + ")\n$").MatchString(got) {
			t.Errorf("%s: got\n%swant\n%s", tt.name, got, tt.want)
		}
	}
}

func TestChessCountsAMateInMovesAndShogiInPlies(t *testing.T) {
	for _, tt := range []struct {
		dialect        *Dialect
		position, want string
	}{
		{UCI, "fen k7/8/2K5/8/8/8/8/7R w", "mate 2 "},
		{UCI, "fen k7/8/1K6/8/8/8/8/7R b", "mate -1 "},
		{USI, "sfen 4k4/9/9/4P4/9/9/9/9/4K4 b G 1", "mate 3 "}, // the pawn promotes, and the gold drops on the king's head,
		{USI, "sfen 4k4/9/4+P4/9/9/9/9/9/4K4 w G 1", "mate -2 "},
	} {
		if got := converse(t, tt.dialect, "position "+tt.position+"\ngo depth 7\n"); !strings.Contains(got[strings.LastIndex(got, "info"):], tt.want) {
			t.Errorf("%s: want %q at the end of\n%s", tt.position, tt.want, got)
		}
	}
}

func TestAnOpenSearchAnswersOnlyWhenReleased(t *testing.T) {
	for start, release := range map[string]string{"go infinite": "stop", "go ponder wtime 9000 btime 9000": "ponderhit", "go ponder": "gameover lose"} {
		synctest.Test(t, func(t *testing.T) {
			in, board := io.Pipe()
			defer board.Close()
			replies, out := io.Pipe()
			go func() { out.CloseWithError(Engine{Dialect: UCI, Level: 5}.Serve(t.Context(), in, out)) }()
			answers := make(chan string, 1)
			go func() {
				_ = lines.Read(replies, maxLine, func(line string) bool {
					if strings.HasPrefix(line, "bestmove") {
						answers <- line
					}
					return true
				})
			}()
			_, _ = io.WriteString(board, rookMates+start+"\n")
			if time.Sleep(time.Hour); len(answers) > 0 { // the mate was proved long ago
				t.Fatalf("%q answered before %q", start, release)
			}
			_, _ = io.WriteString(board, release+"\n")
			if got := <-answers; got != "bestmove h1h8" {
				t.Errorf("%q, then %q: %s", start, release, got)
			}
		})
	}
}

func TestTheClockIsSharedOut(t *testing.T) {
	const ms = time.Millisecond
	for line, want := range map[string]allowance{
		"depth 3":                               {},
		"btime 1000":                            {},
		"movetime 100":                          {0, 100 * ms},
		"movetime 0":                            {0, instant},
		"wtime 90000 btime 1":                   {2000 * ms, 8970 * ms},
		"wtime 90000 winc 2000 binc 9":          {3000 * ms, 13470 * ms},
		"wtime 90000 movetime 500":              {500 * ms, 500 * ms},
		"wtime 12000 movestogo 1":               {8000 * ms, 8970 * ms},
		"wtime 400 winc 10000":                  {270 * ms, 270 * ms},
		"wtime -20":                             {0, instant},
		"wtime 0 byoyomi 10000":                 {0, 9970 * ms},
		"wtime 90000 byoyomi 10000":             {12000 * ms, 18970 * ms},
		"wtime 9000000000000000000 movetime 50": {50 * ms, 50 * ms},
	} {
		o, err := parseOrder(strings.Fields(line))
		if got := o.allowance("w", 30*ms); err != nil || got != want {
			t.Errorf("%s: got %v, %v; want %v", line, got, err, want)
		}
	}
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestServeEndsWithItsStreamsOrItsContext(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	silent, _ := io.Pipe()
	defer silent.Close()
	e := Engine{Dialect: UCI, Level: 5}
	for want, got := range map[error]error{
		io.ErrNoProgress: e.Serve(t.Context(), iotest.ErrReader(io.ErrNoProgress), io.Discard),
		io.ErrClosedPipe: e.Serve(t.Context(), io.MultiReader(strings.NewReader("isready\n"), silent), brokenWriter{}),
		context.Canceled: e.Serve(cancelled, silent, io.Discard),
	} {
		if !errors.Is(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func FuzzServe(f *testing.F) {
	for _, tt := range dialogues {
		if len(tt.script) < maxLine {
			f.Add(tt.script, tt.dialect == USI)
		}
	}
	replies := []string{"id", "option", "uciok", "usiok", "readyok", "info", "bestmove", "checkmate"}
	f.Fuzz(func(t *testing.T, script string, shogi bool) {
		if strings.Contains(strings.ToLower(script), "hash") {
			return // a table may rightly take gigabytes
		}
		for line := range strings.Lines(converse(t, map[bool]*Dialect{false: UCI, true: USI}[shogi], script+"\nquit\n")) {
			if word, _, _ := strings.Cut(strings.TrimSpace(line), " "); !slices.Contains(replies, word) {
				t.Errorf("%q is not in the protocol", line)
			}
		}
	})
}
