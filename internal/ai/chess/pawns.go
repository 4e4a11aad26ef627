package chess

import (
	"hash/maphash"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/surface"
)

// structure is what can be said of the pawns by themselves, for each seat.
type structure struct {
	pawns, passed, attacks [2]rules.Set
	// stops holds the pawns' next squares, and rammed the pawns that have an enemy pawn there.
	stops, rammed [2]rules.Set
	// outposts holds the cells past the middle that they guard, and that no enemy pawn can come to attack.
	outposts [2]rules.Set
	worth    [2]pair
	// cover is what they are worth to each king, on the cell where it was last seen.
	cover [2]struct {
		known bool
		king  surface.Cell
		worth pair
	}
	sketch uint16
}

// structureCache keeps recent structures, since few moves change one. An entry
// holds its pawns in full, so the random hash decides only what is worked out again.
type structureCache [512]structure

var structureSeed = maphash.MakeSeed()

func (p *position) pawns() [2]rules.Set {
	return [2]rules.Set{p.Pieces(rules.White, rules.Pawn), p.Pieces(rules.Black, rules.Pawn)}
}

// cached returns the place in the cache for some pawns.
func (p *position) cached(pawns [2]rules.Set) *structure {
	return &p.structures[maphash.Comparable(structureSeed, pawns)%uint64(len(p.structures))]
}

func (p *position) structure() *structure {
	pawns := p.pawns()
	s := p.cached(pawns)
	if s.pawns != pawns {
		*s = structure{pawns: pawns, sketch: p.sketch(pawns[rules.White].Or(pawns[rules.Black]))}
		p.weighPawns(s, rules.White)
		p.weighPawns(s, rules.Black)
	}
	return s
}

func (p *position) weighPawns(s *structure, seat game.Seat) {
	them := opponent(seat)
	ours, theirs := s.pawns[seat], s.pawns[them]
	var worth pair
	add := func(t term) { worth = worth.plus(p.one(seat, t)) }
	for c := range each(ours) {
		o := &p.outlook[seat][c]
		s.attacks[seat] = s.attacks[seat].Or(p.board.Attacks(rules.NewPiece(seat, rules.Pawn), c, rules.Set{}))
		worth = worth.plus(p.place(seat, rules.Pawn, c))
		s.stops[seat] = s.stops[seat].With(o.stop)
		if theirs.Has(o.stop) {
			add(terms.rammed.At(o.advance))
			s.rammed[seat] = s.rammed[seat].With(c)
		}
		if meet(theirs, p.aims[them][rules.Pawn][c]) {
			add(terms.lever.At(o.advance))
		}
		weak, linked := false, meet(ours, p.aims[seat][rules.Pawn][c].Or(o.abreast))
		switch {
		case linked:
			add(terms.linked.At(o.advance))
		case !meet(ours, o.flanks):
			add(terms.isolated)
			weak = true
		case !meet(ours, p.outlook[them][c].watchers) && meet(theirs, p.aims[them][rules.Pawn][o.stop]):
			add(terms.backward)
			weak = true
		}
		if meet(ours, o.abreast) {
			add(terms.abreast.At(o.advance))
		}
		if meet(theirs, o.ahead) {
			add(terms.opposed.At(o.advance))
		} else if weak {
			add(terms.exposed)
		}
		switch {
		case meet(ours, o.ahead):
			add(terms.doubled)
		case !meet(theirs, o.ahead.Or(o.watchers)):
			add(terms.passed.At(o.advance))
			add(terms.passedFile.In(0, files, p.FromSide.At(c)))
			s.passed[seat] = s.passed[seat].With(c)
			if linked {
				add(terms.guardedPasser.At(o.advance))
			}
		case linked && !meet(theirs, o.ahead) && theirs.And(o.watchers).Len() == 1:
			add(terms.candidate.At(o.advance))
		}
	}
	for c := range each(s.attacks[seat].Minus(ours)) {
		if o := &p.outlook[seat][c]; o.advance > 2 && !meet(o.watchers, theirs) {
			s.outposts[seat] = s.outposts[seat].With(c)
		}
	}
	s.worth[seat] = worth
}

// passers returns what a seat's passed pawns gain from where the other men stand.
func (p *position) passers(ours, theirs *army, s *structure, seat game.Seat) (worth pair) {
	const reach = 5 // beyond which a king is simply far
	them := opponent(seat)
	ownKing, otherKing := p.From(p.King(seat)), p.From(p.King(them))
	kingAlone, runaway := p.Occupied(them).Minus(s.pawns[them]).Len() == 1, false
	for c := range each(s.passed[seat]) {
		o := &p.outlook[seat][c]
		worth = worth.plus(p.count(seat, terms.escort.At(o.advance), min(otherKing.At(o.stop), reach)-min(ownKing.At(o.stop), reach)))
		if p.occupied().Has(o.stop) {
			worth = worth.plus(p.one(seat, terms.blockaded.At(o.advance)))
		} else if theirs.covers.Has(o.stop) {
			worth = worth.plus(p.one(seat, terms.stopped.At(o.advance)))
		}
		if ours.covers.Has(o.stop) {
			worth = worth.plus(p.one(seat, terms.ushered.At(o.advance)))
		}
		behind := p.outlook[them][c].ahead
		if meet(behind, p.Pieces(seat, rules.Rook)) {
			worth = worth.plus(p.one(seat, terms.backedPasser.At(1)))
		} else if meet(behind, p.Pieces(them, rules.Rook)) {
			worth = worth.plus(p.one(seat, terms.backedPasser))
		}
		if meet(o.ahead, p.occupied()) {
			continue
		}
		worth = worth.plus(p.one(seat, terms.freePath.At(o.advance)))
		if kingAlone {
			moves := pawnSteps - max(o.advance, 2) // the first step may be double
			if p.ToMove() == them {
				moves++
			}
			runaway = runaway || otherKing.At(p.queeningSquare(seat, c)) > moves
		}
	}
	if runaway {
		worth = worth.plus(p.one(seat, terms.runaway))
	}
	return worth
}

func meet(a, b rules.Set) bool { return !a.And(b).Empty() }
