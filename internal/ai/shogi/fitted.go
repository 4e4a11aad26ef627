package shogi

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/internal/ai/fitted"
)

// Fitted returns the evaluation as the trainer sees it.
func Fitted() *fitted.Subject {
	return shogi.Fitted(fitted.Subject{Weights: terms.Weights, Scale: 750, Foresight: 0.82, Positions: 50_000})
}

// corrected returns the worth of each term.
func corrected(corrections []int16) []int64 {
	worths := terms.Worths()
	for t, c := range corrections {
		worths[t] += int64(c)
	}
	return worths
}

func (p *position) Correct(corrections []int16) { p.worths = corrected(corrections) }

// one returns what a term is worth.
func (p *position) one(t term) int64 { return p.worths[t] }

func (p *position) count(t term, n int) int64 { return int64(n) * p.worths[t] }

func (p *position) Slopes() []fitted.Slope {
	probe := &position{Position: p.Position, tables: p.tables, worths: make([]int64, len(p.worths))}
	return fitted.AppendSlopes(nil, fitted.Surpluses(probe.worths, probe.sum), 0, float32(alphabeta.For(rules.Sente, p, 1)))
}

func (p *position) Appraise(tell func(piece string, worth int)) {
	with, less := p.Evaluate(), &position{tables: p.tables, worths: p.worths}
	without := func(name string, owner game.Seat, remove func(*rules.Setup)) {
		setup := p.Setup()
		remove(&setup)
		var err error
		if less.Position, err = rules.NewPosition(setup); err == nil && !less.InCheck() { // else it shielded a king
			tell(name, alphabeta.For(owner, p, with-less.Evaluate()))
		}
	}
	for c := range each(p.occupied()) {
		piece := p.At(c)
		name := piece.Role().String()
		if piece.Promoted() {
			name = "promoted " + name
		}
		if piece.Role() != rules.King {
			without(name, piece.Seat(), func(s *rules.Setup) { s.Pieces[c] = 0 })
		}
	}
	for seat := rules.Sente; seat <= rules.Gote; seat++ {
		for role := rules.Pawn; role < rules.King; role++ {
			if p.Hand(seat, role) > 0 {
				without(role.String()+" in hand", seat, func(s *rules.Setup) { s.Hands[seat][role]-- })
			}
		}
	}
}
