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
	s, attackers := p.board.square(c), p.closeAttackers(c, by)
	straight, diagonal := p.sliders(by)
	if s.straight.span.meets(straight) {
		attackers = attackers.Or(s.straight.reach(occupied).And(straight))
	}
	if s.diagonal.span.meets(diagonal) {
		attackers = attackers.Or(s.diagonal.reach(occupied).And(diagonal))
	}
	return attackers.And(occupied)
}

// closeAttackers returns the attackers that nothing can block.
func (p *Position) closeAttackers(c surface.Cell, by game.Seat) Set {
	s := p.board.square(c)
	return s.pawnAttackers[side(by)].And(p.Pieces(by, Pawn)).
		Or(s.knight.And(p.Pieces(by, Knight))).
		Or(s.king.And(p.Pieces(by, King)))
}

// sliders returns a seat's men that slide as a rook does, and as a bishop does.
func (p *Position) sliders(seat game.Seat) (straight, diagonal Set) {
	queens := p.Pieces(seat, Queen)
	return queens.Or(p.Pieces(seat, Rook)), queens.Or(p.Pieces(seat, Bishop))
}

// threatened reports whether the mover's king would be in check on c.
func (p *Position) threatened(c surface.Cell, occupied Set) bool {
	return !p.Attackers(c, opponent(p.toMove), occupied).Empty()
}

// findChecksAndPins sets answers and pinned. It goes by rays from the king, not
// by attackers, since one slider may check or pin along several.
func (p *Position) findChecksAndPins() {
	them, king := opponent(p.toMove), p.King(p.toMove)
	p.answers, p.pinned = everywhere, Set{}
	if checkers := p.closeAttackers(king, them); !checkers.Empty() {
		p.answers = Set{}
		if checkers.Len() == 1 {
			p.answers = checkers
		}
	}
	s := p.board.square(king)
	straight, diagonal := p.sliders(them)
	if s.straight.span.meets(straight) {
		p.findAlong(&s.straight, straight)
	}
	if s.diagonal.span.meets(diagonal) {
		p.findAlong(&s.diagonal, diagonal)
	}
}

func (p *Position) findAlong(f *fan, sliders Set) {
	ours, theirs := p.Occupied(p.toMove), p.Occupied(opponent(p.toMove))
	for i := range rays {
		path := f.pathTo(sliders, i, theirs)
		if path.Empty() {
			continue
		}
		// A man whom the line passes twice still counts once.
		switch shields := path.And(ours); shields.Len() {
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
	straight, diagonal := p.sliders(opponent(p.toMove))
	allowed := everywhere
	for i := range rays {
		if path := s.straight.pathTo(straight, i, without); !path.Empty() {
			allowed = allowed.And(path)
		}
		if path := s.diagonal.pathTo(diagonal, i, without); !path.Empty() {
			allowed = allowed.And(path)
		}
	}
	return allowed
}
