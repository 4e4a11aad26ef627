// Package perft counts sequences of legal moves, to check and time a move generator.
package perft

import "context"

// Position is the fast path that a game's concrete position offers.
type Position[Move any] interface {
	AppendMoves(dst []Move) []Move
	CountMoves() int
	Make(Move)
	Unmake()
}

// Count returns the number of sequences of exactly depth moves, with no hash
// table and the last ply counted in bulk. If ctx ends, the count falls short.
func Count[Move any](ctx context.Context, position Position[Move], depth int) int64 {
	c := counter[Move]{position: position}
	return c.count(ctx, depth)
}

type counter[Move any] struct {
	position Position[Move]
	stack    []Move // the moves of every ply being visited
}

func (c *counter[Move]) count(ctx context.Context, depth int) (nodes int64) {
	switch {
	case depth == 0:
		return 1
	case depth == 1:
		return int64(c.position.CountMoves())
	case ctx.Err() != nil:
		return 0
	}
	base := len(c.stack)
	c.stack = c.position.AppendMoves(c.stack)
	for _, move := range c.stack[base:] {
		c.position.Make(move)
		nodes += c.count(ctx, depth-1)
		c.position.Unmake()
	}
	c.stack = c.stack[:base]
	return nodes
}
