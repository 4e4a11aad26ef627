package shogi

import (
	rules "github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/internal/ai/glance"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/surface"
)

// A drop is a kind of its own, after those of the pieces on the board.
var layout = glance.NewLayout(kinds+int(rules.King), maxCells, weights.material[rules.Pawn]+weights.inHand[rules.Pawn])

// Subject returns shogi as the trainer sees it.
func Subject() *policy.Subject {
	return shogi.Subject(2, policy.Course{Positions: 8000, Plies: 200})
}

// Look judges the phase by the pieces other than pawns that are in hand.
func (p *position) Look(earlier, reply uint32) {
	held := 0
	for role := rules.Lance; role < rules.King; role++ {
		held += p.Hand(rules.Sente, role) + p.Hand(rules.Gote, role)
	}
	p.glance.Look(layout, p, step(earlier), step(reply), min((held+2)/3, glance.Phases-1))
}

func (p *position) AppendFeatures(dst []policy.Feature, move alphabeta.Move) []policy.Feature {
	m := rules.Move(move.Code)
	is := p.man(p.Becomes(m))
	was := glance.Man{Kind: kinds + is.Kind, Price: is.Price}
	if m.From() != surface.NoCell {
		was = p.Man(m.From())
	}
	return p.glance.Append(dst, move.Glance(step(move.Code), was, is))
}

func step(code uint32) glance.Step {
	if code == 0 {
		return glance.NoStep
	}
	return glance.Step{From: rules.Move(code).From(), To: rules.Move(code).To()}
}

func (p *position) man(piece rules.Piece) glance.Man {
	return glance.Man{Kind: int(kindOf(piece)), Price: p.traits[piece].price}
}

func (p *position) Man(c surface.Cell) glance.Man { return p.man(p.At(c)) }

func (p *position) Reach(c surface.Cell, occupied rules.Set) rules.Set {
	return p.board.Attacks(p.At(c), c, occupied)
}

func (p *position) ReachAfter(code uint32, occupied rules.Set) rules.Set {
	return p.board.Attacks(p.Becomes(rules.Move(code)), rules.Move(code).To(), occupied)
}

func (p *position) Mates(code uint32) bool {
	p.Make(code)
	defer p.Unmake()
	return !p.HasMove()
}
