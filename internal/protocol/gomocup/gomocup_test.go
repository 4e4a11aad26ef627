package gomocup

import (
	"bufio"
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/tabletope/tabletope/internal/protocol/lines"
)

const (
	anyMove = `\d+,\d+`
	// openAtOneEnd is a four of the opponent's, which must be blocked at 4,0.
	openAtOneEnd = "0,0,2\n1,0,2\n2,0,2\n3,0,2\n"
)

// dialogues pair a manager's script with patterns for the replies, one a line.
var dialogues = []struct{ name, script, want string }{
	{"about", "ABOUT\n", `name="Tabletope", version="1.2"`},
	{"begin", "START 15\nBEGIN\n", "OK\n[678],[678]"},
	{"turn", "START 20\nTURN 19,19\n", "OK\n" + anyMove},
	{"no last line end", "START 15\nBEGIN", "OK\n" + anyMove},
	{"untidy", "\ufeffstart\t15 \r\n\r\n  Turn  7 , 7\rboard\r\n 1, 1 ,2\r\ndone\r\n", "OK\n" + anyMove + "\n" + anyMove},
	{"sizes", "START 4\nSTART 21\nSTART\nSTART x\nSTART 5\n", "ERROR .*5 to 20.*\nERROR .*\nERROR .*size.*\nERROR .*\nOK"},
	{"before START", "BEGIN\nTURN 1,1\nRESTART\nTAKEBACK 1,1\nBOARD\n1,1,1\nDONE\nBOARD\nDONE\n", "(ERROR .*START.*\n?){6}"},
	{"unknown", "RECTSTART 9,9\nSWAP2BOARD\nSTART 9\n", "UNKNOWN .*\nUNKNOWN .*\nOK"},
	{"silent INFO", "INFO folder C:\\x y\nINFO\nINFO rule\nINFO time_left -5\nSTART 9\nBEGIN\n", "OK\n" + anyMove},
	{"block", "START 15\nBOARD\n" + openAtOneEnd + "DONE\n", "OK\n4,0"},
	{"win before blocking", "START 15\nBOARD\n0,3,1\n0,5,1\n" + openAtOneEnd + "0,2,1\n0,6,1\nDONE\nTURN 9,9\n", "OK\n0,4\nERROR .*over"},
	{"lost game", "START 15\nBOARD\n" + openAtOneEnd + "4,0,2\nDONE\n", "OK\nERROR .*over"},
	{"bad points", "START 15\nTURN 15,0\nTURN -1,0\nTURN 7\nTURN a,b\nTURN 7,7\nTURN 7,7\nBEGIN\n",
		"OK\nERROR 15,0 is off.*\nERROR -1,0 is off.*\nERROR expected x,y.*\nERROR expected x,y.*\n" + anyMove + "\nERROR 7,7 is taken\nERROR .*empty.*"},
	{"bad boards change nothing", "START 15\nBOARD\n1,1,1\n1,1,2\n2,2,1\nDONE\nBOARD\n1,1,3\nDONE\nBOARD\n1,1\nDONE\nDONE\nBEGIN\n",
		"OK\nERROR 1,1 is taken\nERROR .*not 3\nERROR expected x,y,f.*\nERROR .*BOARD\n" + anyMove},
	{"takeback", "START 15\nBOARD\n" + openAtOneEnd + "DONE\nTAKEBACK 4,0\nTAKEBACK 4,0\nTAKEBACK 3,0\nTURN 4,0\n",
		"OK\n4,0\nOK\nERROR .*no stone.*\nOK\n3,0"},
	{"restart", "START 15\nTURN 0,0\nRESTART\nTURN 0,0\n", "OK\n" + anyMove + "\nOK\n" + anyMove},
	{"other rules", "INFO rule 4\nSTART 15\nTURN 7,7\nINFO RULE 0\nTURN 7,7\n", "OK\nERROR rule 4.*\n" + anyMove},
	{"little memory", "INFO max_memory 1\nSTART 15\nTURN 7,7\n", "OK\n" + anyMove},
	{"long lines", "START " + strings.Repeat("1", 2*maxLine) + "\nINFO " + strings.Repeat("x", 2*maxLine) + "\nSTART 9\n", "ERROR .*4096 bytes\nOK"},
	{"END after a script", "INFO max_node 0\nINFO timeout_turn 600000\nSTART 15\nTURN 7,7\nEND\nABOUT\n", "OK\n" + anyMove},
	{"END in a board", "START 15\nBOARD\n1,1,1\nEND\nDONE\n", "OK"},
}

func TestDialogues(t *testing.T) {
	for _, tt := range dialogues {
		t.Run(tt.name, func(t *testing.T) {
			// A node limit goes in after any byte order mark, to keep the test short.
			script, marked := strings.CutPrefix(tt.script, "\ufeff")
			if script = "INFO max_node 500\n" + script; marked {
				script = "\ufeff" + script
			}
			var out strings.Builder
			if err := Serve(t.Context(), strings.NewReader(script), &out, "1.2"); err != nil {
				t.Fatal(err)
			}
			if !regexp.MustCompile("^" + tt.want + "\n$").MatchString(out.String()) {
				t.Errorf("got:\n%swant:\n%s", &out, tt.want)
			}
		})
	}
}

func TestThinkingIsInterrupted(t *testing.T) {
	for _, byEND := range []bool{true, false} {
		ctx, cancel := context.WithCancel(t.Context())
		in, manager := io.Pipe()
		replies, out := io.Pipe()
		result := make(chan error)
		go func() { result <- Serve(ctx, in, out, "") }()

		// Left alone, this move would outlast the test.
		_, _ = io.WriteString(manager, "INFO timeout_turn 36000000\nSTART 20\nTURN 0,0\n")
		if line, _ := bufio.NewReader(replies).ReadString('\n'); line != "OK\n" {
			t.Fatalf("START got %q", line)
		}
		go func() { _, _ = io.Copy(io.Discard, replies) }()
		time.Sleep(20 * time.Millisecond) // usually enough for the search to be under way
		var want error
		if byEND {
			_, _ = io.WriteString(manager, "END\n")
		} else {
			cancel()
			want = context.Canceled
		}
		if err := <-result; !errors.Is(err, want) {
			t.Errorf("by END %v: err = %v, want %v", byEND, err, want)
		}
		cancel()
		_, _ = manager.Close(), out.Close()
	}
}

func TestBrokenPipesAreReported(t *testing.T) {
	if err := Serve(t.Context(), iotest.ErrReader(io.ErrNoProgress), io.Discard, ""); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("reading: err = %v", err)
	}
	replies, out := io.Pipe()
	_ = replies.Close()
	if err := Serve(t.Context(), strings.NewReader("ABOUT\n"), out, ""); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("writing: err = %v", err)
	}
}

func TestClock(t *testing.T) {
	const ms = time.Millisecond
	for _, tt := range []struct {
		info  string
		spent time.Duration
		want  time.Duration
	}{
		{"", 0, 0},
		{"timeout_match 0;time_left 2147483647", time.Second, 0},
		{"timeout_turn 0", 0, instant},
		{"timeout_turn 40", 0, 20 * ms},
		{"timeout_turn 1000;time_left 2147483647", 0, 920 * ms},
		{"timeout_turn 5000;timeout_match 180000;time_left 15000", 0, 920 * ms},
		{"timeout_turn 5000;time_left -20", 0, instant},
		{"timeout_match 20000", 5 * time.Second, 920 * ms},
		{"timeout_turn 9223372036854775807", 0, 0},
	} {
		b := brain{clock: newClock()}
		for info := range strings.SplitSeq(tt.info, ";") {
			b.info(info)
		}
		b.clock.spend(tt.spent)
		if got := b.clock.limits().Time; got != tt.want {
			t.Errorf("%q: thinks for %v, want %v", tt.info, got, tt.want)
		}
	}
}

// FuzzCommands checks that any input gets well-formed replies and never puts two stones on a point.
func FuzzCommands(f *testing.F) {
	for _, d := range dialogues {
		f.Add(d.script)
	}
	wellFormed := regexp.MustCompile(`^(|OK|\d+,\d+|(ERROR |UNKNOWN |name=).+)$`)
	f.Fuzz(func(t *testing.T, script string) {
		b := brain{clock: newClock()}
		err := lines.Read(strings.NewReader(script), maxLine, func(line string) bool {
			c := parseCommand(line)
			b.clock.nodes = 50
			reply := b.answer(t.Context(), c)
			if !wellFormed.MatchString(reply) || c.word == "INFO" && reply != "" {
				t.Fatalf("%+v got %q", c, reply)
			}
			points := map[string]bool{}
			for _, stone := range slices.Concat(b.stones.Own, b.stones.Other) {
				points[b.stones.Board.Name(stone)] = true
			}
			if len(points) != len(b.stones.Own)+len(b.stones.Other) {
				t.Fatalf("after %+v two stones share a point: %v", c, b.stones)
			}
			return true
		})
		if err != nil {
			t.Fatal(err)
		}
	})
}
