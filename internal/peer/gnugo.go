package peer

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/internal/outside"
)

// GTP is a program that speaks the Go Text Protocol until the test ends.
// Its colours are "black" and "white", and its moves are written as our actions are.
type GTP struct {
	t      testing.TB
	client *outside.GTPClient
}

// GNUGo starts GNU Go under our rules, as [Stockfish] does.
func GNUGo(t testing.TB) *GTP {
	t.Helper()
	return &GTP{t, outside.NewGTPClient(launch(t, "gnugo", "--mode", "gtp", "--chinese-rules", "--positional-superko"))}
}

// Ask sends a command and returns its answer. A refusal fails the test.
func (g *GTP) Ask(format string, args ...any) (answer string) {
	g.t.Helper()
	patiently(g.t, func(ctx context.Context) (err error) {
		answer, err = g.client.Ask(ctx, format, args...)
		return err
	})
	return answer
}

// NewGame empties a board of the given size.
func (g *GTP) NewGame(size int, komi float64) {
	g.t.Helper()
	patiently(g.t, func(ctx context.Context) error { return g.client.NewGame(ctx, size, komi) })
}

// Play tells the peer of a move.
func (g *GTP) Play(colour, move string) {
	g.t.Helper()
	patiently(g.t, func(ctx context.Context) error { return g.client.Play(ctx, colour, move) })
}

// Points returns the sorted answer to a command that lists points, such as "all_legal black".
func (g *GTP) Points(format string, args ...any) []string {
	g.t.Helper()
	return slices.Sorted(strings.FieldsSeq(g.Ask(format, args...)))
}
