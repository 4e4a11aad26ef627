package baduk

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
)

// needed is how much better than a pass a move in settled territory must do, to be played.
const needed = 0.05

// decide spends a budget, in eighths, and returns the move to play.
//
// Under area scoring a move in settled territory costs nothing, so a search would
// go on making them. When it wants to, the last quarter tries a pass instead. If
// nothing goes wrong after that, it plays where something is still open, or passes.
func (t *tree) decide(spend func(eighths int64, first *edge)) *edge {
	spend(6, nil)
	best, pass, left := t.root.favourite(anyEdge), t.root.along(baduk.Pass), t.prospect()
	mayEnd := t.start.passes > 0 && left.won
	if left.isOpen(best) && !mayEnd {
		spend(8, nil)
		return t.root.favourite(func(e *edge) bool { return left.isOpen(e) || e != pass && e.value() > best.value()+needed })
	}
	open := t.root.favourite(left.isOpen)
	if open != nil && !mayEnd {
		spend(7, open) // or one lost playout could make it look worse than a pass
	}
	spend(8, pass)
	switch {
	case best.value() > pass.value()+needed:
		return best
	case open == nil || mayEnd || open.value() < pass.value()-needed && open.visits >= telling:
		return pass
	}
	return open
}

// impulse draws a move from the policy, of those that still matter, or passes.
func (t *tree) impulse(random *game.SplitMix64) *edge {
	chosen, left := t.root.along(baduk.Pass), t.prospect()
	if t.start.passes > 0 && left.won {
		return chosen
	}
	total := float32(0)
	for i := range t.root.edges {
		if e := &t.root.edges[i]; left.isOpen(e) {
			if total += e.prior; float32(random.Below(1<<20))*total < e.prior*(1<<20) {
				chosen = e
			}
		}
	}
	return chosen
}
