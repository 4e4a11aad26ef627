package chess

import (
	"hash/maphash"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
)

// structure is what can be said of the pawns by themselves, for each seat.
type structure struct {
	pawns, passed, attacks [2]rules.Set
	worth                  [2]pair
}

// structureCache keeps recent structures, since few moves change one. An entry
// holds its pawns in full, so the random hash decides only what is worked out again.
type structureCache [512]structure

var structureSeed = maphash.MakeSeed()

func (p *position) structure() *structure {
	pawns := [2]rules.Set{p.Pieces(rules.White, rules.Pawn), p.Pieces(rules.Black, rules.Pawn)}
	s := &p.structures[maphash.Comparable(structureSeed, pawns)%uint64(len(p.structures))]
	if s.pawns != pawns {
		*s = structure{pawns: pawns}
		p.weighPawns(s, rules.White)
		p.weighPawns(s, rules.Black)
	}
	return s
}

func (t *tables) weighPawns(s *structure, seat game.Seat) {
	ours, theirs := s.pawns[seat], s.pawns[opponent(seat)]
	var worth pair
	for c := range each(ours) {
		o := &t.outlook[seat][c]
		s.attacks[seat] = s.attacks[seat].Or(t.board.Attacks(rules.NewPiece(seat, rules.Pawn), c, rules.Set{}))
		worth = worth.plus(t.placement[seat][rules.Pawn][c])
		if meet(ours, t.aims[seat][rules.Pawn][c].Or(o.abreast)) {
			worth = worth.plus(weights.linked[o.advance])
		} else if !meet(ours, o.flanks) {
			worth = worth.plus(weights.isolated)
		}
		if meet(ours, o.ahead) {
			worth = worth.plus(weights.doubled)
		} else if !meet(theirs, o.ahead.Or(o.watchers)) {
			worth, s.passed[seat] = worth.plus(weights.passed[o.advance]), s.passed[seat].With(c)
		}
	}
	s.worth[seat] = worth
}

// passers returns what a seat's passed pawns gain from where the other men stand.
func (p *position) passers(s *structure, seat game.Seat) (worth pair) {
	const reach = 5 // beyond which a king is simply far
	them := opponent(seat)
	ownKing, otherKing := p.From(p.King(seat)), p.From(p.King(them))
	kingAlone, runaway := p.Occupied(them).Minus(s.pawns[them]).Len() == 1, false
	for c := range each(s.passed[seat]) {
		o := &p.outlook[seat][c]
		worth = worth.plus(weights.escort[o.advance].times(min(otherKing.At(o.stop), reach) - min(ownKing.At(o.stop), reach)))
		if meet(o.ahead, p.occupied()) {
			continue
		}
		worth = worth.plus(weights.freePath[o.advance])
		if kingAlone {
			moves := pawnSteps - max(o.advance, 2) // the first step may be double
			if p.ToMove() == them {
				moves++
			}
			runaway = runaway || otherKing.At(p.queeningSquare(seat, c)) > moves
		}
	}
	if runaway {
		worth = worth.plus(weights.runaway)
	}
	return worth
}

func meet(a, b rules.Set) bool { return !a.And(b).Empty() }
