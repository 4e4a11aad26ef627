package shogi

import "github.com/tabletope/tabletope/surface"

// guard is what the safety of the mover's king asks of its other pieces.
//
// Checks and pins are kept by ray from the king, not by attacker. So a slider
// that attacks by two routes, or a piece that shields from two, needs no special
// case: a move must end where all the rays that concern it agree.
type guard struct {
	// answers holds the cells where a move captures or blocks every check: all, if there is none.
	answers Set
	// pinned holds the pieces that alone shield the king on some ray.
	pinned Set
	// pins holds the directions of those rays.
	pins compass
}

func (p *Position) guardKing(g *guard) {
	g.answers = p.board.all
	king, enemy := p.kings[p.toMove], opponent(p.toMove)
	if king == surface.NoCell {
		return
	}
	if p.InCheck() {
		for rest := p.hoppers(king, p.occupied[enemy]); !rest.Empty(); {
			var checker surface.Cell
			checker, rest = rest.Pop()
			g.answers = g.answers.And(only(checker))
		}
	}
	for lines := p.aimedAt(king, enemy); lines != 0; {
		var d surface.Dir
		d, lines = lines.pop()
		line := p.toFirstEnemy(d)
		if !line.meets(p.sliders(enemy, d)) {
			continue
		}
		switch shields := line.And(p.occupied[p.toMove]); shields.Len() {
		case 0:
			g.answers = g.answers.And(line)
		case 1:
			g.pinned, g.pins = g.pinned.Or(shields), g.pins|1<<d
		}
	}
}

// toFirstEnemy returns a ray from the mover's king, through its own pieces, up to and including the first other.
func (p *Position) toFirstEnemy(d surface.Dir) Set {
	return p.board.spots[p.kings[p.toMove]].rays[d].seen(p.occupied[opponent(p.toMove)])
}

// targets returns the cells to which the mover's piece on from may legally go.
func (p *Position) targets(g *guard, from surface.Cell) Set {
	if from == p.kings[p.toMove] {
		return p.refuges(p.toMove, p.all())
	}
	targets := p.board.Attacks(p.squares[from], from, p.all()).Minus(p.occupied[p.toMove]).And(g.answers)
	if !g.pinned.Has(from) {
		return targets
	}
	for pins := g.pins; pins != 0; {
		var d surface.Dir
		d, pins = pins.pop()
		if line := p.toFirstEnemy(d); line.Has(from) {
			targets = targets.And(line)
		}
	}
	return targets
}
