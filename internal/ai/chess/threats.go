package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/fitted"
)

// threats weighs a seat's attacks on the other's men.
func (p *position) threats(ours, theirs *army, seat game.Seat) pair {
	them, turn := opponent(seat), fitted.Bit(seat == p.ToMove())
	men, guarded := p.Occupied(them), theirs.covers.Or(theirs.attacks[rules.King])
	pawns, majors := p.Pieces(them, rules.Pawn), p.Pieces(them, rules.Rook).Or(p.Pieces(them, rules.Queen))
	byPawn := men.Minus(pawns).And(ours.attacks[rules.Pawn])
	byMinor := majors.And(ours.attacks[rules.Knight].Or(ours.attacks[rules.Bishop]))
	hanging := men.Minus(guarded).And(ours.covers)
	worth := p.count(seat, terms.pawnThreat, byPawn.Len()).plus(p.count(seat, terms.minorThreat, byMinor.Len())).
		plus(p.count(seat, terms.hanging, hanging.Len())).
		plus(p.one(seat, terms.targets.In(turn, targetCounts, hanging.Minus(pawns).Or(byPawn).Or(byMinor).Len())))
	worth = worth.plus(p.count(seat, terms.outnumbered.At(turn), men.And(ours.twice).Minus(theirs.twice).Minus(theirs.attacks[rules.Pawn]).Len()))
	for role := rules.Pawn; role <= rules.King; role++ {
		for c := range each(men.And(ours.attacks[role])) {
			row := (turn*roles+int(role))*roles + int(p.At(c).Role())
			worth = worth.plus(p.one(seat, terms.threat.In(row, guardKinds, fitted.Bit(guarded.Has(c))+fitted.Bit(theirs.attacks[rules.Pawn].Has(c)))))
		}
	}
	return worth
}

// harassment weighs the safe squares from which a seat's pieces could attack a queen.
func (p *position) harassment(ours, theirs *army, seat game.Seat) (worth pair) {
	turn := fitted.Bit(seat == p.ToMove())
	for queen := range each(p.Pieces(opponent(seat), rules.Queen)) {
		safe := ours.covers.Minus(p.Occupied(seat)).Minus(theirs.twice).Minus(theirs.attacks[rules.Pawn])
		for role := rules.Knight; role <= rules.Rook; role++ {
			if role == rules.Bishop {
				safe = safe.And(ours.twice) // the queen attacks a slider back
			}
			if posts := safe.And(ours.attacks[role]).And(p.aims[seat][role][queen]); !posts.Empty() {
				posts = posts.And(p.board.Attacks(rules.NewPiece(seat, role), queen, p.occupied()))
				worth = worth.plus(p.count(seat, terms.harry.In(turn, roles, int(role)), posts.Len()))
			}
		}
	}
	return worth
}

// pushes weighs the steps that a seat's pawns could take.
func (p *position) pushes(ours, theirs *army, s *structure, seat game.Seat) pair {
	them := opponent(seat)
	safe := s.stops[seat].Minus(p.occupied()).Minus(s.attacks[them]).Minus(theirs.covers.Minus(ours.covers))
	threats := 0
	for c := range each(p.Occupied(them).Minus(s.pawns[them])) {
		threats += fitted.Bit(meet(p.aims[seat][rules.Pawn][c], safe))
	}
	return p.count(seat, terms.pushThreat.At(fitted.Bit(seat == p.ToMove())), threats).plus(p.count(seat, terms.freePawns, safe.Len())).
		plus(p.count(seat, terms.cloggedPawns, s.stops[seat].And(p.Occupied(seat)).Len()))
}
