// Package peer runs other people's engines, for tests and benchmarks to compare with.
package peer

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/internal/child"
)

// patience is far longer than any answer that is asked for takes.
const patience = 5 * time.Minute

// Engine is a program that speaks UCI or USI, on one thread, until the test ends.
type Engine struct {
	t       testing.TB
	process *child.Process
	// notation is the protocol's word for a position's text.
	notation string
}

// Stockfish starts Stockfish. If it is not installed the test is skipped, or under CI=true fails.
func Stockfish(t testing.TB) *Engine {
	t.Helper()
	return start(t, "stockfish", "fen", "uci", "setoption name Use NNUE value false")
}

// FairyStockfish starts Fairy-Stockfish on "chess" or "shogi", as [Stockfish] does.
func FairyStockfish(t testing.TB, variant string) *Engine {
	t.Helper()
	if variant == "shogi" {
		return start(t, "fairy-stockfish", "sfen", "usi", "setoption name UCI_Variant value shogi")
	}
	return start(t, "fairy-stockfish", "fen", "uci")
}

func start(t testing.TB, program, notation string, greeting ...string) *Engine {
	t.Helper()
	e := &Engine{t: t, process: launch(t, program), notation: notation}
	e.ask("readyok", append(greeting, "isready")...)
	return e
}

// launch runs a program until the test ends.
func launch(t testing.TB, program string, arguments ...string) *child.Process {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil { // Debian keeps games off root's PATH
		path, err = exec.LookPath(filepath.Join("/usr/games", program))
	}
	switch {
	case err == nil:
	case os.Getenv("CI") == "true":
		t.Fatalf("CI must install %s", program)
	default:
		t.Skipf("not compared with %s, which is not installed", program)
	}
	process, err := child.Start(append(child.Command{path}, arguments...), nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { process.Stop(t.Context()) })
	return process
}

// ask sends commands, and returns the lines of the answer up to the one that begins with last.
func (e *Engine) ask(last string, commands ...string) (lines []string) {
	e.t.Helper()
	ctx, cancel := context.WithTimeout(e.t.Context(), patience)
	defer cancel()
	err := e.process.Send(ctx, []byte(strings.Join(commands, "\n")+"\n"))
	for err == nil {
		var line []byte
		line, err = e.process.Receive(ctx)
		if lines = append(lines, string(line)); strings.HasPrefix(string(line), last) {
			return lines
		}
	}
	e.t.Fatalf("the peer did not answer %q: %v", commands, err)
	return nil
}

const perftTotal = "Nodes searched: "

// run sets up a position, given as a FEN or SFEN, and times a "go" command in it.
func (e *Engine) run(position, command, last string) ([]string, time.Duration) {
	e.t.Helper()
	e.ask("readyok", "position "+e.notation+" "+position, "isready")
	began := time.Now()
	return e.ask(last, "go "+command), time.Since(began)
}

// LegalMoves returns the peer's moves in a position, sorted.
func (e *Engine) LegalMoves(position string) []string {
	e.t.Helper()
	lines, _ := e.run(position, "perft 1", perftTotal)
	moves := []string{}
	for _, line := range lines[:len(lines)-1] {
		if move, ok := strings.CutSuffix(line, ": 1"); ok {
			moves = append(moves, move)
		}
	}
	slices.Sort(moves)
	return moves
}

// Perft counts the sequences of depth moves from a position.
func (e *Engine) Perft(position string, depth int) (nodes int64, took time.Duration) {
	e.t.Helper()
	lines, took := e.run(position, "perft "+strconv.Itoa(depth), perftTotal)
	return e.number(strings.TrimPrefix(lines[len(lines)-1], perftTotal)), took
}

// Search thinks about a position for a time, from an empty table.
func (e *Engine) Search(position string, limit time.Duration) (nodes int64, took time.Duration) {
	e.t.Helper()
	e.ask("readyok", "setoption name Clear Hash", "isready")
	lines, took := e.run(position, "movetime "+strconv.FormatInt(limit.Milliseconds(), 10), "bestmove")
	for _, line := range lines {
		if _, rest, ok := strings.Cut(line, " nodes "); ok {
			nodes = e.number(strings.Fields(rest)[0])
		}
	}
	return nodes, took
}

func (e *Engine) number(text string) int64 {
	e.t.Helper()
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		e.t.Fatal(err)
	}
	return n
}
