package peer

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/internal/child"
)

// GTP is a program that speaks the Go Text Protocol until the test ends.
// Its colours are "black" and "white", and its moves are written as our actions are.
type GTP struct {
	t       testing.TB
	process *child.Process
}

// GNUGo starts GNU Go under our rules, as [Stockfish] does. The flags are further
// ones of its own, such as "--level", "10", "--seed", "1" or "--capture-all-dead".
func GNUGo(t testing.TB, flags ...string) *GTP {
	t.Helper()
	return &GTP{t, launch(t, "gnugo", append([]string{"--mode", "gtp", "--chinese-rules", "--positional-superko"}, flags...)...)}
}

// Ask sends a command and returns its answer. A refusal fails the test.
func (g *GTP) Ask(format string, args ...any) string {
	g.t.Helper()
	ctx, cancel := context.WithTimeout(g.t.Context(), patience)
	defer cancel()
	command := fmt.Sprintf(format, args...)
	err := g.process.Send(ctx, []byte(command+"\n"))
	var answer string
	for err == nil && !strings.HasSuffix(answer, "\n\n") {
		var line []byte
		line, err = g.process.Receive(ctx)
		answer += string(line) + "\n"
	}
	if err != nil || !strings.HasPrefix(answer, "=") {
		g.t.Fatalf("the peer answered %q with %q: %v", command, answer, err)
	}
	return strings.TrimSpace(answer[1:])
}

// NewGame empties a board of the given size.
func (g *GTP) NewGame(size int, komi float64) {
	g.t.Helper()
	g.Ask("boardsize %d", size)
	g.Ask("clear_board")
	g.Ask("komi %g", komi)
}

// Play tells the peer of a move.
func (g *GTP) Play(colour, move string) {
	g.t.Helper()
	g.Ask("play %s %s", colour, move)
}

// Move has the peer choose and play a move: a point, "pass" or "resign".
func (g *GTP) Move(colour string) string {
	g.t.Helper()
	move := g.Ask("genmove %s", colour)
	if word := strings.ToLower(move); word == "pass" || word == "resign" {
		return word
	}
	return move
}

// Points returns the sorted answer to a command that lists points, such as "all_legal black".
func (g *GTP) Points(format string, args ...any) []string {
	g.t.Helper()
	return slices.Sorted(strings.FieldsSeq(g.Ask(format, args...)))
}
