package alphabeta

import (
	"context"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/search"
)

const AddedForCaptures, MaxAdded = addedForCaptures, maxAdded

func (p *Player) Game() Game { return *p.game }

// Exhaustive returns a request for a search with no lossy pruning.
func Exhaustive(depth int) Request { return Request{Depth: depth, exhaustive: true} }

// OnlyAcrossSeams reports whether every route of a move crosses a seam.
func OnlyAcrossSeams(p Position, m Move) bool { return (&searcher{Position: p}).onlyAcrossSeams(m) }

// Rehearsal returns a function that makes the same search each time, in the same buffers, and counts its nodes.
func (p *Player) Rehearsal(root Position, depth int) func() int64 {
	p.table.prepare(1 << 16)
	s := p.newSearcher(root, &p.history, p.policyFor(context.Background(), root), search.NewBudget(game.Limits{}, time.Time{}).Meter(context.Background()), Request{})
	ordered := s.rootMoves(0)
	moves := make([]Move, len(ordered))
	return func() int64 {
		p.Clear()
		for i := range s.frames {
			s.frames[i].killers = [2]uint32{}
		}
		copy(moves, ordered)
		before := s.Nodes
		s.searchRoot(moves, -search.Infinity, search.Infinity, depth)
		return s.Nodes - before
	}
}

// Mark leaves a trace in the player's memory, and returns whether it is still there.
func (p *Player) Mark() (remains func() bool) {
	const unused = Slots - 1
	p.history.alone[unused] = 1
	return func() bool { return p.history.alone[unused] == 1 }
}
