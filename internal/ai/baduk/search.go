package baduk

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/surface"
)

const (
	// maxEdges keeps a tree to 64 MiB. A full one still gathers playouts.
	maxEdges = 2 << 20
	// marginShare is the part of a reward that is for the size of a win or loss.
	// Without it, every move of a decided game would look alike.
	marginShare = 0.06
	// ripe is the number of visits at which an edge gets a node.
	ripe = 3
	// telling is the least number of visits whose results are heeded.
	telling = 4
)

// terms is what a tree's numbers depend on, beyond the position.
type terms struct {
	komi float64
	// cleanup is set if two passes leave dead stones on the board, to be counted.
	cleanup bool
	policy  *policy.Policy
}

// tree is the search of one position.
type tree struct {
	terms
	position *baduk.Position
	start    *field
	root     *node
	edges    atomic.Int64
	playouts atomic.Int64
	walkers  []*walker
}

// walker is one thread's way down the tree and back.
type walker struct {
	*playout
	selector
	tree   *tree
	path   []step
	claims []claim // by point
	survey survey
}

type step struct {
	from  *node
	along *edge
}

// newTree starts a search. It grows from root if that is not nil.
func newTree(p *baduk.Position, on terms, root *node, threads int, seed uint64) *tree {
	t := &tree{terms: on, position: p, start: fieldOf(p), root: root}
	for i := range threads {
		t.walkers = append(t.walkers, &walker{
			playout: newPlayout(t.start, seed+uint64(i)), selector: selector{policy: on.policy, game: p}, tree: t,
			claims: make([]claim, p.Board().Len()), survey: newSurvey(p.Board()),
		})
	}
	whole := t.walkers[0].open(t.start, p.Board().Len())
	for i := 0; root != nil && i < len(whole.edges); i++ {
		if known := root.along(whole.edges[i].move); known != nil {
			whole.edges[i], whole.visits = *known, whole.visits+known.visits
		}
	}
	t.root = whole
	t.edges.Store(int64(whole.size()))
	return t
}

// grow runs playouts until there have been so many in all, the deadline passes
// or ctx ends. All begin with the edge first, unless that is nil.
func (t *tree) grow(ctx context.Context, playouts int64, deadline time.Time, first *edge) {
	var stopped atomic.Bool
	work := func(ctx context.Context, w *walker) {
		for !stopped.Load() && ctx.Err() == nil && (deadline.IsZero() || time.Now().Before(deadline)) {
			if t.playouts.Add(1) > playouts {
				t.playouts.Add(-1)
				break
			}
			w.walk(first)
		}
		stopped.Store(true)
	}
	var running sync.WaitGroup
	for _, w := range t.walkers[1:] {
		running.Go(func() { work(context.Background(), w) })
	}
	work(ctx, t.walkers[0]) // in a browser, only the caller's goroutine may ask ctx
	running.Wait()
}

func (w *walker) walk(first *edge) {
	w.descend(first)
	var lead int
	if w.moves = w.moves[:0]; w.passes >= 2 && w.tree.cleanup {
		count := w.Count(nil)
		lead = count.Black - count.White
	} else {
		w.finish((*playout).plausibleMove)
		lead = w.count(&w.survey)
	}
	w.ascend(w.tree.reward(lead))
}

// descend plays the most promising moves as far as the tree goes, and grows it there.
func (w *walker) descend(e *edge) {
	w.become(w.tree.start)
	w.path, w.keys = w.path[:0], w.keys[:0]
	for n := w.tree.root; n != nil; e = nil {
		n.Lock()
		if e == nil {
			e = n.choose()
		}
		n.visits++
		e.visits++
		child, visits := e.child, e.visits
		n.Unlock()

		w.play(e.move)
		w.path, w.keys = append(w.path, step{n, e}), append(w.keys, w.Key())
		if child == nil && visits >= ripe && w.passes < 2 && w.tree.edges.Load() < maxEdges {
			child = w.open(w.field, width)
			w.tree.edges.Add(int64(len(child.edges)))
			n.Lock()
			child = cmp.Or(e.child, child) // another thread may have been quicker
			e.child = child
			n.Unlock()
		}
		n = child
	}
}

// ascend credits the path with Black's reward, from its far end.
func (w *walker) ascend(black float32) {
	clear(w.claims)
	now := claim{by: w.toMove}
	takeBack := func(c surface.Cell) {
		if now = (claim{now.by.Other(), now.left + 1}); c != baduk.Pass {
			w.claims[c] = now
		}
	}
	for i := len(w.moves) - 1; i >= 0; i-- {
		takeBack(w.moves[i])
	}
	rewards := [...]float32{baduk.Black: black, baduk.White: 1 - black}
	for i := len(w.path) - 1; i >= 0; i-- {
		s := w.path[i]
		takeBack(s.along.move)
		s.from.credit(s.along, now, w.claims, rewards[now.by])
	}
}

// reward returns what a lead in area, before komi, is worth to Black.
func (t *tree) reward(lead int) float32 {
	margin := float32(float64(lead) - t.komi)
	outcome := float32(oneIf(margin > 0) - oneIf(margin < 0))
	size := min(1, max(-1, 3*margin/float32(t.start.board.Len())))
	return (1 + float32((1-marginShare)*outcome) + float32(marginShare*size)) / 2
}

// survey returns who held each point in the playouts so far.
func (t *tree) survey() survey {
	all := newSurvey(t.start.board)
	for _, w := range t.walkers {
		all.playouts += w.survey.playouts
		for c, sum := range w.survey.sums {
			all.sums[c] += sum
		}
	}
	return all
}

// line returns the expected play, beginning with e.
func (t *tree) line(e *edge) []string {
	line := []string{t.start.board.Name(e.move)}
	for e.child != nil {
		if e = e.child.favourite(anyEdge); e.visits < telling {
			break
		}
		line = append(line, t.start.board.Name(e.move))
	}
	return line
}
