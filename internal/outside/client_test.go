package outside

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// script is an engine that has all its lines ready, and notes what it is sent.
type script struct {
	lines []string
	sent  strings.Builder
}

func (s *script) Send(_ context.Context, text []byte) error {
	s.sent.Write(text)
	return nil
}

// silence is a line of a script for which the engine says nothing until the wait is over.
const silence = "..."

func (s *script) Receive(ctx context.Context) (line []byte, err error) {
	if len(s.lines) == 0 {
		return nil, io.EOF
	}
	line, s.lines = []byte(s.lines[0]), s.lines[1:]
	if _, timed := ctx.Deadline(); timed && string(line) == silence {
		<-ctx.Done()
	}
	return line, nil
}

// exchange is a game of which the engine is asked for a move in each of some positions.
type exchange struct {
	program Program
	at      Position
	plies   []int
	limits  Limits
	// In says and sent, a bar ends each line.
	says, sent string
	// want is the engine's name and version and its moves, and then any error.
	want string
}

func (e exchange) run(ctx context.Context) (got, sent string) {
	s := &script{lines: strings.Split(e.says, "|")}
	c := newClient(s, e.program.Protocol)
	who, err := c.begin(ctx, e.program, e.at)
	got = who.Name + "/" + who.Version
	for i := 0; err == nil && i < len(e.plies); i++ {
		at, move := e.at, ""
		at.Moves = at.Moves[:e.plies[i]]
		if move, err = c.move(ctx, at, e.limits); err == nil {
			got += " " + move
		}
	}
	if err != nil {
		got += ": " + err.Error()
	}
	return got, strings.ReplaceAll(s.sent.String(), "\n", "|")
}

const (
	fish = "\ufeffid name Big Fish 15.1 BMI2||option name Threads type spin default 1 min 1 max 8|option name UCI_Elo type spin default 1350 min 1350 max 2850|" +
		"option name UCI_LimitStrength type check default false|option name Clear Hash type button|option name Style type combo default Calm var Calm var All In|uciok|"
	stones = "Welcome|= Stones||= 3.8||= play|undo|time_left|kgs-genmove_cleanup|||"
	five   = `name="Five", version="1.0", author="x"|`
	done   = "=||"
)

var (
	plane   = Position{Surface: "plane", Size: 9, Komi: 7.5}
	klein   = Position{Surface: "klein"}
	onClock = Limits{Clock: Clock{time.Minute, time.Second}, Left: 2500 * time.Millisecond}
)

func after(start string, moves ...string) Position {
	at := plane
	at.Start, at.Moves = start, moves
	return at
}

func with(protocol, name, value string) Program {
	return Program{Protocol: protocol, Options: []Option{{name, value}}}
}

var exchanges = map[string]exchange{
	"a rating also limits the strength": {
		Program{Protocol: UCI, Threads: 2, Options: []Option{{"uci_elo", "2400"}, {"clear hash", ""}, {"style", "all in"}}},
		after("", "e2e4", "e7e5"), []int{0, 2}, Limits{Time: time.Second, Nodes: 50},
		fish + "readyok|readyok|info string bestmove a2a3|bestmove e2e4 ponder e7e5|  bestmove\tg1f3 ",
		"uci|setoption name Threads value 2|setoption name UCI_LimitStrength value true|setoption name UCI_Elo value 2400|" +
			"setoption name Clear Hash|setoption name Style value All In|isready|ucinewgame|isready|" +
			"position startpos|go movetime 1000 nodes 50|position startpos moves e2e4 e7e5|go movetime 1000 nodes 50|",
		"Big Fish/15.1 BMI2 e2e4 g1f3",
	},
	"UCI on a clock": {
		Program{Protocol: UCI, Threads: 1}, after("FEN"), []int{0}, onClock, "uciok|readyok|readyok|bestmove",
		"uci|isready|ucinewgame|isready|position fen FEN|go btime 2500 wtime 2500 binc 1000 winc 1000|", `/: it answered "bestmove", which names no move`,
	},
	"USI has byoyomi for movetime": {
		with(USI, "USI_Hash", "8"), after("SFEN", "7g7f"), []int{1}, Limits{Time: time.Second}, "id name Kai|usiok|readyok|readyok|bestmove resign",
		"usi|setoption name USI_Hash value 8|isready|usinewgame|isready|position sfen SFEN moves 7g7f|go btime 0 wtime 0 byoyomi 1000|", "Kai/ resign",
	},
	"a declared win": {
		Program{Protocol: USI}, plane, []int{0}, Limits{Nodes: 1}, "usiok|readyok|readyok|bestmove win",
		"usi|isready|usinewgame|isready|position startpos|go nodes 1|",
		"/: it declared a win by impasse, and there is no such rule here: turn that off with its own option",
	},
	"no such option":   {program: with(UCI, "Elo", "1"), at: plane, says: fish, sent: "uci|", want: `Big Fish/15.1 BMI2: it has no option "Elo"; it has Clear Hash, Style, Threads, UCI_Elo, UCI_LimitStrength`},
	"out of range":     {program: with(UCI, "UCI_Elo", "2851"), at: plane, says: fish, sent: "uci|", want: `Big Fish/15.1 BMI2: its option UCI_Elo must be from 1350 to 2850, not "2851"`},
	"no such choice":   {program: with(UCI, "Style", "All"), at: plane, says: fish, sent: "uci|", want: `Big Fish/15.1 BMI2: its option Style must be one of Calm, All In, not "All"`},
	"UCI off plane":    {program: Program{Protocol: UCI}, at: klein, says: "uciok", sent: "uci|", want: "/: it plays only on the plane, not on klein"},
	"GTP off plane":    {program: Program{Protocol: GTP}, at: klein, says: stones, sent: "name|version|list_commands|", want: "Stones/3.8: it plays only on the plane, not on klein"},
	"brain off plane":  {program: Program{Protocol: Gomocup}, at: klein, want: "/: it plays only on the plane, not on klein"},
	"a refused board":  {program: Program{Protocol: Gomocup}, at: plane, says: "ERROR size", sent: "START 9|", want: `/: it answered "START 9" with "ERROR size"`},
	"a refused option": {program: with(GTP, "level", "x"), at: plane, says: stones + "? no|", sent: "name|version|list_commands|level x|", want: `Stones/3.8: it answered "level x" with "? no"`},
	"an endless answer": {
		program: Program{Protocol: GTP}, says: "=|" + strings.Repeat("more|", maxAnswer/4), sent: "name|", want: `/: its answer to "name" is over 64 KiB`,
	},
	"a pass is taken back if there is more to capture": {
		Program{Protocol: GTP}, after("C3 G7;;w", "D4", "E5"), []int{0, 2}, onClock,
		stones + strings.Repeat(done, 7) + "= d4||" + done + done + "= PASS||" + done + "= a1|",
		"name|version|list_commands|boardsize 9|clear_board|komi 7.5|play black C3|play black G7|time_settings 60 0 0|time_left white 2 0|genmove white|" +
			"play black E5|time_left white 2 0|genmove white|undo|kgs-genmove_cleanup white|",
		"Stones/3.8 D4 A1",
	},
	"an opening is sent as a board, and a turn only once the brain listens": {
		with(Gomocup, "max_memory", "5"), after("", "1,1", "2,2", "3,3", "4,4", "5,5"), []int{3, 5}, Limits{Nodes: 60000},
		"MESSAGE hello|OK|" + five + "DEBUG depth 1||4,4|" + silence + "|" + five + five + "message mate|6,6",
		"START 9|INFO rule 0|INFO max_memory 5|ABOUT|INFO timeout_turn 3600000|INFO timeout_match 0|INFO max_node 60000|INFO time_left 2147483647|" +
			"BOARD|1,1,2|2,2,1|3,3,2|DONE|ABOUT|ABOUT|INFO time_left 2147483647|TURN 5,5|",
		"Five/1.0 4,4 6,6",
	},
	"a brain begins on a clock": {
		Program{Protocol: Gomocup, Threads: 1}, plane, []int{0}, onClock, "OK|UNKNOWN|4,4",
		"START 9|INFO rule 0|INFO thread_num 1|ABOUT|INFO timeout_turn 3600000|INFO timeout_match 60000|INFO time_left 2500|BEGIN|", "/ 4,4",
	},
}

func TestExchanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for name, e := range exchanges {
			if got, sent := e.run(t.Context()); got != e.want || sent != e.sent {
				t.Errorf("%s:\n got %s\nwant %s\nsent %s\nwant %s", name, got, e.want, sent, e.sent)
			}
		}
	})
}

// Whatever an engine says, its client comes to an end without a panic.
func FuzzAnswers(f *testing.F) {
	for _, e := range exchanges {
		f.Add(e.says[:min(len(e.says), 1000)])
	}
	f.Fuzz(func(t *testing.T, says string) {
		for _, e := range exchanges {
			e.says = says
			e.run(t.Context())
		}
	})
}
