package alphabeta

import "github.com/tabletope/tabletope/internal/ai/search"

const (
	// singularDepth is the least depth at which a move is singled out. Its score may come from a search staleDepth shallower.
	singularDepth, staleDepth = 5, 3
	// The other moves must fall short by gapPerPly for each ply, and by wideGap more for it to gain two.
	gapPerPly, wideGap = 2, 20
)

// singleOut asks by a shallow search whether any move comes near the table's. If none
// does, that move is urged deeper. If another refutes the position too, that settles it.
func (s *searcher) singleOut(known entry, alpha, beta, depth, ply int) (score int, settled bool) {
	f := &s.frames[ply]
	if !s.refined || depth < singularDepth || known.move() == 0 || known.depth() < depth-staleDepth ||
		known.bound()&search.AtLeast == 0 || search.Decisive(known.score()) || f.added >= addedForChecks {
		return 0, false
	}
	bar := known.score() - s.margin(gapPerPly*depth)
	f.barred = known.move()
	score = s.expand(0, bar-1, bar, (depth-1)/2, ply)
	f.barred, f.line = 0, f.line[:0]
	switch {
	case score < bar-s.margin(wideGap) && beta-alpha == 1:
		f.urged = 2
	case score < bar:
		f.urged = 1
	case bar >= beta:
		return bar, true
	case known.score() >= beta || f.doomed:
		f.urged = -1
	}
	f.byRepetition = false
	return 0, false
}
