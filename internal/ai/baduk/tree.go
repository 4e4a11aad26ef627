package baduk

import (
	"math"
	"sync"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

// node is a position that the search has opened. Its lock guards its edges.
type node struct {
	sync.Mutex
	edges  []edge
	visits float32
}

// edge is a move, and what it has earned for its mover: from 0 to 1 a playout.
//
// Each product is converted before it is added. That stops a compiler from fusing
// the two, and so the same seed grows the same tree on every machine.
type edge struct {
	move  surface.Cell
	prior float32
	// visits counts a playout as it sets out, so that until it is back other threads see a loss.
	visits, earned float32
	// The rapid estimate counts every playout in which the mover was first to play here: the sooner, the more.
	rapidVisits, rapidEarned float32
	child                    *node
}

const (
	// rapidSpan is about the number of visits at which a move's own playouts outweigh its rapid estimate.
	rapidSpan = 1500
	// curiosity is the pull of the priors.
	curiosity = 0.28
)

// choose returns the edge that most deserves a playout.
func (n *node) choose() (best *edge) {
	pull := curiosity * float32(math.Sqrt(float64(n.visits+1)))
	bestWorth := float32(-1)
	for i := range n.edges {
		e := &n.edges[i]
		// This is a mean of both estimates, in which the rapid one counts as rapidSpan visits at most.
		trust := rapidSpan / (rapidSpan + e.visits + e.rapidVisits)
		worth := (e.earned+float32(trust*e.rapidEarned))/(e.visits+float32(trust*e.rapidVisits)) + pull*e.prior/(1+e.visits)
		if worth > bestWorth {
			best, bestWorth = e, worth
		}
	}
	return best
}

// claim says who was the first to play on a point, and how many moves were then left of the playout, that one included.
type claim struct {
	by   baduk.Stone
	left uint16
}

// credit gives a playout's reward to the edge that it took with so many moves left, and to
// every move that the mover was first to make afterwards: the sooner, the more it counts.
func (n *node) credit(taken *edge, now claim, claims []claim, reward float32) {
	const lastWeight, firstWeight = 0.15, 1.35
	perMove := (firstWeight - lastWeight) / float32(now.left)
	n.Lock()
	defer n.Unlock()
	taken.earned += reward
	for i := range n.edges {
		e, made := &n.edges[i], now
		if e != taken {
			if e.move == baduk.Pass {
				continue
			}
			made = claims[e.move]
		}
		if made.by == now.by {
			weight := lastWeight + float32(perMove*float32(made.left))
			e.rapidVisits += weight
			e.rapidEarned += float32(weight * reward)
		}
	}
}

// favourite returns the most visited of the edges that pass a test, or nil. Among
// equals it is the first, so with no visits it is the policy's choice.
func (n *node) favourite(admits func(*edge) bool) (best *edge) {
	for i := range n.edges {
		if e := &n.edges[i]; admits(e) && (best == nil || e.visits > best.visits) {
			best = e
		}
	}
	return best
}

func anyEdge(*edge) bool { return true }

// along returns the edge of a move, or nil.
func (n *node) along(move surface.Cell) *edge {
	return n.favourite(func(e *edge) bool { return e.move == move })
}

// value returns the mean reward, or a half before there is any.
func (e *edge) value() float32 {
	if e.visits == 0 {
		return 0.5
	}
	return e.earned / e.visits
}

// size returns the number of edges in the tree from n.
func (n *node) size() int {
	edges := len(n.edges)
	for i := range n.edges {
		if child := n.edges[i].child; child != nil {
			edges += child.size()
		}
	}
	return edges
}
