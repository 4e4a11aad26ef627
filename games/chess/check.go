package chess

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.answers != everywhere }

// Attackers returns the men of one seat that attack c when only the cells of
// occupied hold men: any other man neither blocks nor attacks.
func (p *Position) Attackers(c surface.Cell, by game.Seat, occupied Set) Set {
	// Every line runs both ways, so a slider attacks c if one on c would attack it.
	s, men := p.board.square(c), p.army(by)
	attackers := s.pawnAttackers[side(by)].And(men.roles[Pawn]).Or(s.knight.And(men.roles[Knight])).Or(s.king.And(men.roles[King]))
	if sliders := men.sliders(Rook); s.straight.span.meets(sliders) {
		attackers = attackers.Or(s.straight.reach(occupied).And(sliders))
	}
	if sliders := men.sliders(Bishop); s.diagonal.span.meets(sliders) {
		attackers = attackers.Or(s.diagonal.reach(occupied).And(sliders))
	}
	return attackers.And(occupied)
}

// sliders returns the men that slide as a rook does, or as a bishop does.
func (a *army) sliders(like Role) Set { return a.roles[like].Or(a.roles[Queen]) }

// threatened reports whether the mover's king would be in check on c.
func (p *Position) threatened(c surface.Cell, occupied Set) bool {
	return !p.Attackers(c, opponent(p.toMove), occupied).Empty()
}

// findChecksAndPins sets answers and pinned. It goes by rays from the king, not
// by attackers, since one slider may check or pin along several.
func (p *Position) findChecksAndPins() {
	them := opponent(p.toMove)
	s, enemy := p.board.square(p.King(p.toMove)), p.army(them)
	p.answers, p.pinned = everywhere, Set{}
	if checkers := s.pawnAttackers[side(them)].And(enemy.roles[Pawn]).Or(s.knight.And(enemy.roles[Knight])); !checkers.Empty() {
		p.answers = Set{}
		if checkers.Len() == 1 {
			p.answers = checkers
		}
	}
	if sliders := enemy.sliders(Rook); s.straight.span.meets(sliders) {
		p.findAlong(&s.straight, sliders)
	}
	if sliders := enemy.sliders(Bishop); s.diagonal.span.meets(sliders) {
		p.findAlong(&s.diagonal, sliders)
	}
}

func (p *Position) findAlong(f *fan, sliders Set) {
	// The rays pass through the mover's men, and end on the enemy's.
	for _, path := range f.paths(p.Occupied(opponent(p.toMove))) {
		if !path.meets(sliders) {
			continue
		}
		// A man whom the line passes twice still counts once.
		switch shields := path.And(p.Occupied(p.toMove)); shields.Len() {
		case 0:
			p.answers = p.answers.And(path)
		case 1:
			p.pinned = p.pinned.Or(shields)
		}
	}
}

// leash returns the cells to which a pinned man may go: those on every line that pins it.
func (p *Position) leash(pinned surface.Cell) Set {
	s, without := p.board.square(p.King(p.toMove)), p.occupied().Minus(only(pinned))
	enemy := p.army(opponent(p.toMove))
	return s.straight.blocksAll(enemy.sliders(Rook), without).And(s.diagonal.blocksAll(enemy.sliders(Bishop), without))
}

// blocksAll returns the cells that lie on every ray whose first man is one of the sliders.
func (f *fan) blocksAll(sliders, occupied Set) Set {
	cells := everywhere
	for _, path := range f.paths(occupied) {
		if path.meets(sliders) {
			cells = cells.And(path)
		}
	}
	return cells
}
