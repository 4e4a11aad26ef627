package chess

import (
	"slices"

	"github.com/tabletope/tabletope/game"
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

// corrected returns the worth of each term.
func corrected(corrections []int16) []pair {
	worths := terms.Worths()
	for t := range len(corrections) / 2 {
		worths[t] = worths[t].plus(pair{int32(corrections[t]), int32(corrections[len(worths)+t])})
	}
	return worths
}

func (p *position) Correct(corrections []int16) {
	p.worths, p.structures = corrected(corrections), structureCache{}
}

// count returns what n of a term are worth to a seat.
func (p *position) count(seat game.Seat, t term, n int) pair {
	p.tally.Note(seat, t, n)
	return p.worths[t].times(n)
}

// one is count for just one.
func (p *position) one(seat game.Seat, t term) pair {
	p.tally.Note(seat, t, 1)
	return p.worths[t]
}

func (p *position) Slopes() []fitted.Slope {
	p.tally.Start(len(p.worths))
	*p.cached(p.pawns()) = structure{} // so that the pawns are counted
	var ours, theirs army
	lead, phase := p.balance(&ours, &theirs)
	// The last steps scale a lead, and a step of fine shows by how much.
	const fine = 8 * fadeOut
	step := fine
	if lead <= 0 {
		step = -fine
	}
	rise := float32(p.finish(lead+step, &ours, &theirs)-p.finish(lead, &ours, &theirs)) / float32(step*fullForce)
	slopes := p.tally.AppendSlopes(nil, 0, rise*float32(phase))
	slopes = p.tally.AppendSlopes(slopes, len(p.worths), rise*float32(fullForce-phase))
	p.tally = fitted.Tally{}
	return slopes
}

func (p *position) Appraise(tell func(piece string, worth int)) {
	with, less := p.Evaluate(), newPosition(nil, p.tables, p.worths)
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
