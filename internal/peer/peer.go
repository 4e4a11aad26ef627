// Package peer runs other people's engines, for tests and benchmarks to compare with.
package peer

import (
	"context"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/internal/outside"
)

// patience is far longer than any answer that is asked for takes.
const patience = 5 * time.Minute

// Engine is a program that speaks UCI or USI, on one thread, until the test ends.
type Engine struct {
	t      testing.TB
	client *outside.UCIClient
}

// Stockfish starts Stockfish. If it is not installed the test is skipped, or under CI=true fails.
func Stockfish(t testing.TB) *Engine {
	t.Helper()
	e := start(t, "stockfish", outside.UCI)
	e.ask("readyok", "setoption name Use NNUE value false", "isready") // later versions lack it
	return e
}

// FairyStockfish starts Fairy-Stockfish on "chess" or "shogi", as [Stockfish] does.
func FairyStockfish(t testing.TB, variant string) *Engine {
	t.Helper()
	protocol := outside.UCI
	if variant == "shogi" {
		protocol = outside.USI
	}
	return start(t, "fairy-stockfish", protocol, outside.Option{Name: "UCI_Variant", Value: variant})
}

func start(t testing.TB, program, protocol string, options ...outside.Option) *Engine {
	t.Helper()
	e := &Engine{t, outside.NewUCIClient(launch(t, program), protocol)}
	patiently(t, func(ctx context.Context) error {
		if _, err := e.client.Greet(ctx); err != nil {
			return err
		}
		return e.client.Set(ctx, options...)
	})
	return e
}

// patiently fails the test if an exchange with a peer does.
func patiently(t testing.TB, exchange func(context.Context) error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	if err := exchange(ctx); err != nil {
		t.Fatalf("the peer failed: %v", err)
	}
}

// Path returns that of an installed program, and otherwise does as [Stockfish] does.
func Path(t testing.TB, program string) string {
	t.Helper()
	path := outside.Find(program)
	switch {
	case path != "":
	case os.Getenv("CI") == "true":
		t.Fatalf("CI must install %s", program)
	default:
		t.Skipf("not compared with %s, which is not installed", program)
	}
	return path
}

// launch runs a program until the test ends.
func launch(t testing.TB, program string, arguments ...string) *child.Process {
	t.Helper()
	process, err := child.Start(append(child.Command{Path(t, program)}, arguments...), nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { process.Stop(t.Context()) })
	return process
}

// ask sends commands, and returns the lines of the answer up to the one that begins with last.
func (e *Engine) ask(last string, commands ...string) (lines []string) {
	e.t.Helper()
	patiently(e.t, func(ctx context.Context) error {
		answer, err := e.client.Ask(ctx, last, func(line string) { lines = append(lines, line) }, commands...)
		lines = append(lines, answer)
		return err
	})
	return lines
}

const perftTotal = "Nodes searched: "

// run sets up a position, given as a FEN or SFEN, and times a "go" command in it.
func (e *Engine) run(position, command, last string) ([]string, time.Duration) {
	e.t.Helper()
	e.ask("readyok", e.client.PositionCommand(outside.Position{Start: position}), "isready")
	began := time.Now()
	return e.ask(last, command), time.Since(began)
}

// LegalMoves returns the peer's moves in a position, sorted.
func (e *Engine) LegalMoves(position string) []string {
	e.t.Helper()
	lines, _ := e.run(position, "go perft 1", perftTotal)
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
	lines, took := e.run(position, "go perft "+strconv.Itoa(depth), perftTotal)
	return e.number(strings.TrimPrefix(lines[len(lines)-1], perftTotal)), took
}

// Search thinks about a position for a time, from an empty table.
func (e *Engine) Search(position string, limit time.Duration) (nodes int64, took time.Duration) {
	e.t.Helper()
	e.ask("readyok", "setoption name Clear Hash", "isready")
	lines, took := e.run(position, e.client.GoCommand(outside.Limits{Time: limit}), "bestmove")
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
