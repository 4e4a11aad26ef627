package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/surface"
)

// structure is what can be said of the pawns by themselves.
type structure struct {
	of [2]formation
}

// formation is one side's part of a structure.
type formation struct {
	pawns, passed rules.Set
	// guards holds the cells that the pawns attack, and menaces those that they would after a step.
	guards, menaces rules.Set
	// stops holds the pawns' next squares, and rammed the pawns that have an enemy pawn there.
	stops, rammed rules.Set
	// outposts holds the cells past the middle that they guard, and that no enemy pawn can come to attack.
	outposts rules.Set
	// screened holds the cells right behind a pawn of either side.
	screened  rules.Set
	worth     worth
	pawnCount int
	// refuges is for the cells on which the king was last seen.
	refuges [refugesKept]refuge
}

const refugesKept = 3

// structureCache keeps recent structures, since few moves change one.
type structureCache [1024]structure

// cached returns the place in the cache for the position's pawns.
func (p *position) cached() *structure {
	return &p.structures[p.pawnHash()%uint64(len(p.structures))]
}

func (p *position) pawnHash() uint64 {
	return p.Pieces(rules.White, rules.Pawn).Hash() + 3*p.Pieces(rules.Black, rules.Pawn).Hash()
}

func (p *position) structure() *structure {
	s, white, black := p.cached(), p.Pieces(rules.White, rules.Pawn), p.Pieces(rules.Black, rules.Pawn)
	if s.of[rules.White].pawns != white || s.of[rules.Black].pawns != black {
		*s = structure{}
		s.of[rules.White].pawns, s.of[rules.Black].pawns = white, black
		p.weighPawns(s, rules.White)
		p.weighPawns(s, rules.Black)
	}
	return s
}

func (p *position) weighPawns(s *structure, seat game.Seat) {
	home, away := &p.camps[seat&1], &p.camps[opponent(seat)&1]
	ours, theirs := &s.of[seat&1], &s.of[opponent(seat)&1]
	for rest := ours.pawns; !rest.Empty(); {
		var c surface.Cell
		c, rest = rest.Pop()
		o := &home.outlook[at(c)]
		ours.guards, ours.menaces = ours.guards.Or(o.captures), ours.menaces.Or(home.outlook[at(o.stop)].captures)
		ours.screened, theirs.screened = ours.screened.Or(o.previous), theirs.screened.Or(away.outlook[at(c)].previous)
		ours.stops = ours.stops.With(o.stop)
		ours.pawnCount++
		ours.worth += p.place(&home.spots[rules.Pawn][at(c)]) + p.weighPawn(ours, theirs.pawns, seat, c)
	}
	for c := range each(ours.guards.Minus(ours.pawns)) {
		if o := &home.outlook[at(c)]; o.advance > 2 && !meet(o.watchers, theirs.pawns) {
			ours.outposts = ours.outposts.With(c)
		}
	}
}

// weighPawn weighs how a pawn stands to the others, and notes whether it is rammed or passed.
func (p *position) weighPawn(f *formation, theirs rules.Set, seat game.Seat, c surface.Cell) (sum worth) {
	home, away, ours := &p.camps[seat&1], &p.camps[opponent(seat)&1], f.pawns
	o := &home.outlook[at(c)]
	if theirs.Has(o.stop) {
		sum += p.one(terms.rammed.At(o.advance))
		f.rammed = f.rammed.With(c)
	}
	if meet(theirs, away.aims[rules.Pawn][at(c)]) {
		sum += p.one(terms.lever.At(o.advance))
	}
	weak, linked := false, meet(ours, home.aims[rules.Pawn][at(c)].Or(o.abreast))
	switch {
	case linked:
		sum += p.one(terms.linked.At(o.advance))
	case !meet(ours, o.flanks):
		sum, weak = sum+p.one(terms.isolated), true
	case !meet(ours, away.outlook[at(c)].watchers) && meet(theirs, away.aims[rules.Pawn][at(o.stop)]):
		sum, weak = sum+p.one(terms.backward), true
	}
	if meet(ours, o.abreast) {
		sum += p.one(terms.abreast.At(o.advance))
	}
	if meet(theirs, o.ahead) {
		sum += p.one(terms.opposed.At(o.advance))
	} else if weak {
		sum += p.one(terms.exposed)
	}
	switch {
	case meet(ours, o.ahead):
		sum += p.one(terms.doubled)
	case !meet(theirs, o.ahead.Or(o.watchers)):
		sum += p.one(terms.passed.At(o.advance)) + p.one(terms.passedFile.In(0, files, p.FromSide.At(c)))
		f.passed = f.passed.With(c)
		if linked {
			sum += p.one(terms.guardedPasser.At(o.advance))
		}
	case linked && !meet(theirs, o.ahead) && theirs.And(o.watchers).Len() == 1:
		sum += p.one(terms.candidate.At(o.advance))
	}
	return sum
}

// passers returns what a side's passed pawns gain from where the other men stand.
func (p *position) passers(ours, theirs *army) (sum worth) {
	const reach = 5 // beyond which a king is simply far
	seat, ownKing, otherKing, runaway := ours.seat, p.From(ours.king), p.From(theirs.king), false
	for rest := ours.passed; !rest.Empty(); {
		var c surface.Cell
		c, rest = rest.Pop()
		o := &ours.outlook[at(c)]
		sum += p.count(terms.escort.At(o.advance), min(otherKing.At(o.stop), reach)-min(ownKing.At(o.stop), reach))
		if p.all.Has(o.stop) {
			sum += p.one(terms.blockaded.At(o.advance))
		} else if theirs.covers.Has(o.stop) {
			sum += p.one(terms.stopped.At(o.advance))
		}
		if ours.covers.Has(o.stop) {
			sum += p.one(terms.ushered.At(o.advance))
		}
		behind := theirs.outlook[at(c)].ahead
		if meet(behind, p.Pieces(seat, rules.Rook)) {
			sum += p.one(terms.backedPasser.At(1))
		} else if meet(behind, p.Pieces(theirs.seat, rules.Rook)) {
			sum += p.one(terms.backedPasser)
		}
		if meet(o.ahead, p.all) {
			continue
		}
		sum += p.one(terms.freePath.At(o.advance))
		if theirs.pieces.Empty() {
			moves := pawnSteps - max(o.advance, 2) + theirs.turn // the first step may be double
			runaway = runaway || otherKing.At(ours.queeningSquare(c)) > moves
		}
	}
	if runaway {
		sum += p.one(terms.runaway)
	}
	return sum
}

func meet(a, b rules.Set) bool { return !a.And(b).Empty() }
