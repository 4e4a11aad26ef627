package chess

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// homeRanks holds, by seat, the rank of its king. Each is where the other's pawns promote.
var homeRanks = [2]int{1, shortRanks}

// pawnMoves holds where one side's pawn may go from one cell.
type pawnMoves struct {
	// advances holds the step, and the double step if there is one.
	step, advances, captures Set
}

// pawnHeading returns the way to the enemy's home rank. Behind Black's, that is the other way round the ring.
func (b *Board) pawnHeading(seat game.Seat, c surface.Cell) surface.Dir {
	if (seat == White) == (b.rank(c) < homeRanks[Black]) {
		return surface.N
	}
	return surface.S
}

// diagonalsBeside returns the two diagonals on either side of N or S.
func diagonalsBeside(heading surface.Dir) [2]surface.Dir {
	return [2]surface.Dir{(heading + surface.Dirs - 1) % surface.Dirs, heading + 1}
}

func (b *Board) addPawnMoves(seat game.Seat, c surface.Cell) {
	switch b.rank(c) {
	case homeRanks[seat]:
		return
	case homeRanks[opponent(seat)]:
		b.lastRank[seat] = b.lastRank[seat].With(c)
		return
	}
	moves, heading := b.pawn(seat, c), b.pawnHeading(seat, c)
	ahead, onward := b.Step(c, heading)
	moves.step, moves.advances = only(ahead), only(ahead)
	if b.rank(ahead) == homeRanks[opponent(seat)] {
		b.promotesFrom[seat] = b.promotesFrom[seat].With(c)
	}
	if behind, _ := b.Step(c, heading.Reverse()); b.rank(behind) == homeRanks[seat] {
		moves.advances = moves.advances.Or(b.neighbour(ahead, onward))
	}
	for _, d := range diagonalsBeside(heading) {
		if to, _ := b.Step(c, d); to != surface.NoCell {
			moves.captures = moves.captures.With(to)
			attackers := &b.square(to).pawnAttackers[seat]
			*attackers = attackers.With(c)
		}
	}
}

// reach returns where the pawn may go if its king does not matter. It spells
// out the words of a Set, to be small enough to inline.
func (m *pawnMoves) reach(occupied, prey Set) Set {
	lo, hi := m.advances.lo&^occupied.lo, m.advances.hi&^occupied.hi
	if m.step.lo&occupied.lo|m.step.hi&occupied.hi != 0 {
		lo, hi = 0, 0
	}
	return Set{lo | m.captures.lo&prey.lo, hi | m.captures.hi&prey.hi}
}

func (m *pawnMoves) doubleStep() Set { return m.advances.Minus(m.step) }

func (b *Board) pawn(seat game.Seat, c surface.Cell) *pawnMoves {
	return &b.squares[slot(c)].pawn[side(seat)]
}

// ahead returns the cell in front of a seat's pawn on c.
func (b *Board) ahead(seat game.Seat, c surface.Cell) surface.Cell {
	to, _ := b.pawn(seat, c).step.Pop()
	return to
}

// offerEnPassant notes that the opponent's pawn has just skipped a cell, if the
// mover can legally take it there.
func (p *Position) offerEnPassant(skipped surface.Cell) {
	if !p.enPassantTakers(skipped).Empty() {
		p.enPassant = skipped
		p.key ^= keys.enPassant[slot(skipped)]
	}
}

// enPassantTakers returns the mover's pawns that may capture on the skipped cell.
// Two men leave their squares at once, so it looks at the board as it would be.
func (p *Position) enPassantTakers(skipped surface.Cell) (takers Set) {
	us, them := p.toMove, opponent(p.toMove)
	for pawns := p.board.square(skipped).pawnAttackers[side(us)].And(p.Pieces(us, Pawn)); !pawns.Empty(); {
		var from surface.Cell
		from, pawns = pawns.Pop()
		after := p.occupied().Minus(only(from).With(p.board.ahead(them, skipped))).With(skipped)
		if p.Attackers(p.King(us), them, after).Empty() {
			takers = takers.With(from)
		}
	}
	return takers
}

// couldHaveSkipped reports whether the men stand as they would after the opponent's double step over c.
func (p *Position) couldHaveSkipped(c surface.Cell) bool {
	them := opponent(p.toMove)
	for from := range p.board.Cells() {
		if pawn := p.board.pawn(them, from); pawn.step == only(c) && pawn.doubleStep().meets(p.Pieces(them, Pawn)) {
			return p.At(from) == 0 && p.At(c) == 0
		}
	}
	return false
}
