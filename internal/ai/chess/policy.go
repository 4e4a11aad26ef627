package chess

import (
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/internal/ai/glance"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/surface"
)

var layout = glance.NewLayout(int(rules.Roles), maxCells, price[rules.Pawn])

// Subject returns chess as the trainer sees it.
func Subject() *policy.Subject {
	return chess.Subject(2, policy.Course{Positions: 20_000, Plies: 160})
}

func (p *position) Look(earlier, reply uint32) {
	left := p.forceOf(rules.White) + p.forceOf(rules.Black)
	p.glance.Look(layout, p, step(earlier), step(reply), max(fullForce-left, 0)*glance.Phases/(fullForce+1))
}

func (p *position) AppendFeatures(dst []policy.Feature, move alphabeta.Move) []policy.Feature {
	m := rules.Move(move.Code)
	return p.glance.Append(dst, move.Glance(step(move.Code), p.Man(m.From()), man(p.Becomes(m))))
}

func step(code uint32) glance.Step {
	if code == 0 {
		return glance.NoStep
	}
	return glance.Step{From: rules.Move(code).From(), To: rules.Move(code).To()}
}

func man(piece rules.Piece) glance.Man {
	return glance.Man{Kind: int(piece.Role()), Price: price[piece.Role()]}
}

func (p *position) Man(c surface.Cell) glance.Man { return man(p.At(c)) }

func (p *position) Reach(c surface.Cell, occupied rules.Set) rules.Set {
	return p.sights.attacks(p.At(c), c, occupied)
}

func (p *position) ReachAfter(code uint32, occupied rules.Set) rules.Set {
	return p.board.Attacks(p.Becomes(rules.Move(code)), rules.Move(code).To(), occupied)
}

func (p *position) Mates(code uint32) bool {
	p.Make(code)
	defer p.Unmake()
	return !p.HasMove()
}
