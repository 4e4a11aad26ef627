package chess

import (
	"slices"

	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/surface"
)

// Fitted returns the evaluation as the trainer sees it. The early halves of all the pairs come before the late ones.
func Fitted() *fitted.Subject {
	all := slices.Clone(terms.Weights)
	for _, w := range terms.Weights {
		if w.Parent != fitted.None {
			w.Parent += term(len(terms.Weights))
		}
		all = append(all, w)
	}
	return chess.Fitted(fitted.Subject{
		Weights: all, Scale: 250, Foresight: 0.94,
		Positions: 90_000, Favoured: map[string]int{"plane": 700_000}, // where people know the game best
	})
}

// worths holds the worth of each term. It has room to spare, so that an index needs no bounds check.
type worths [1 << 12]worth

func corrected(corrections []int16) *worths {
	all, judged := new(worths), terms.Worths()
	for t, given := range judged {
		if all[t] = given.packed(); len(corrections) > 0 {
			all[t] += pair{int32(corrections[t]), int32(corrections[len(judged)+t])}.packed()
		}
	}
	return all
}

func (p *position) Correct(corrections []int16) {
	p.worths = *corrected(corrections)
	clear(p.structures[:])
}

// one returns what a term is worth.
func (p *position) one(t term) worth { return p.worths[uint(t)%uint(len(p.worths))] }

func (p *position) count(t term, n int) worth { return p.one(t) * worth(n) }

func (p *position) Slopes() []fitted.Slope {
	kept := p.worths
	surpluses := fitted.Surpluses(p.worths[:len(terms.Weights)], func() worth {
		*p.cached() = structure{} // so that the pawns are weighed again
		return p.sum()
	})
	p.worths, *p.cached() = kept, structure{}
	lead, phase := p.balance()
	// The last steps scale a lead, and a step of fine shows by how much.
	const fine = 8 * fadeOut
	step := fine
	if lead <= 0 {
		step = -fine
	}
	rise := float32(alphabeta.For(rules.White, p, p.finish(lead+step)-p.finish(lead))) / float32(step*fullForce)
	early := fitted.AppendSlopes(nil, surpluses, 0, rise*float32(phase))
	return fitted.AppendSlopes(early, surpluses, len(surpluses), rise*float32(fullForce-phase))
}

func (p *position) Appraise(tell func(piece string, worth int)) {
	with, less := p.Evaluate(), newPosition(nil, p.tables, &p.worths)
	for c, piece := range p.Setup().Pieces {
		if piece == 0 || piece.Role() == rules.King {
			continue
		}
		setup := p.Setup()
		setup.Pieces[c], setup.Castling, setup.EnPassant = 0, rules.Setup{}.Castling, surface.NoCell
		var err error
		if less.Position, err = rules.NewPosition(setup); err == nil && !less.InCheck() { // else it shielded a king
			tell(piece.Role().String(), alphabeta.For(piece.Seat(), p, with-less.Evaluate()))
		}
	}
}
