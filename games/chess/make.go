package chess

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Make plays m, which must be a legal move. It checks nothing.
func (p *Position) Make(m Move) {
	us, from, to := p.toMove, m.From(), m.To()
	piece, becomes, taken, enPassant := p.At(from), p.Becomes(m), p.At(to), p.enPassant
	p.beginPly(m, taken)
	if taken != 0 {
		p.lift(taken, to)
		p.halfMoves, p.reversible = 0, 0
	}
	p.lift(piece, from)
	p.put(becomes, to)
	if lost := p.castling & (p.board.rightsLost[slot(from)] | p.board.rightsLost[slot(to)]); lost != 0 {
		p.key ^= keys.castling[p.castling] ^ keys.castling[p.castling&^lost]
		p.castling &^= lost
	}
	switch piece.Role() {
	case Pawn:
		p.halfMoves, p.reversible = 0, 0
		if to == enPassant {
			p.lift(NewPiece(p.toMove, Pawn), p.board.ahead(p.toMove, to))
		} else if p.board.square(from).pawn[side(us)].doubleStep.Has(to) {
			p.offerEnPassant(p.board.ahead(us, from))
		}
	case King:
		p.kings[side(us)] = to
		if c := p.board.castleOf(us, m); c != nil {
			p.shift(c.rook, c.rookTo)
		}
	}
	p.findChecksAndPins()
}

// Pass gives the opponent the turn, as a search's null move does. The mover must
// not be in check. Unmake takes it back, and no repetition is counted across it.
func (p *Position) Pass() {
	p.beginPly(0, 0)
	p.reversible = 0
	p.findChecksAndPins()
}

// beginPly does what every move does: it saves the ply and hands over the turn.
func (p *Position) beginPly(m Move, taken Piece) {
	p.past = append(p.past, p.ply)
	p.last, p.taken = m, taken
	p.halfMoves++
	p.reversible++
	p.toMove = opponent(p.toMove)
	p.key ^= keys.blackToMove
	if p.enPassant != surface.NoCell {
		p.key ^= keys.enPassant[slot(p.enPassant)]
		p.enPassant = surface.NoCell
	}
}

// Unmake takes back the last move or pass. There must be one.
func (p *Position) Unmake() {
	before := &p.past[len(p.past)-1]
	p.toMove = opponent(p.toMove)
	if p.last != 0 {
		p.moveBack(p.last, before.enPassant)
	}
	p.ply, p.past = *before, p.past[:len(p.past)-1]
}

func (p *Position) moveBack(m Move, enPassant surface.Cell) {
	us, from, to := p.toMove, m.From(), m.To()
	piece := p.At(to)
	p.lift(piece, to)
	if m.Promotion() != NoRole {
		piece = NewPiece(us, Pawn)
	}
	p.put(piece, from)
	if p.taken != 0 {
		p.put(p.taken, to)
	}
	switch piece.Role() {
	case Pawn:
		if to == enPassant {
			p.put(NewPiece(opponent(us), Pawn), p.board.ahead(opponent(us), to))
		}
	case King:
		p.kings[side(us)] = from
		if c := p.board.castleOf(us, m); c != nil {
			p.shift(c.rookTo, c.rook)
		}
	}
}

func (p *Position) shift(from, to surface.Cell) {
	piece := p.At(from)
	p.lift(piece, from)
	p.put(piece, to)
}

func (p *Position) put(piece Piece, c surface.Cell) {
	p.cells[slot(c)] = piece
	p.toggle(piece, c)
}

func (p *Position) lift(piece Piece, c surface.Cell) {
	p.cells[slot(c)] = 0
	p.toggle(piece, c)
}

func (p *Position) toggle(piece Piece, c surface.Cell) {
	piece %= pieceKinds
	cell, owner := only(c), side(game.Seat(piece>>roleBits))
	p.pieces[piece] = p.pieces[piece].xor(cell)
	p.sides[owner] = p.sides[owner].xor(cell)
	p.key ^= keys.piece[piece][slot(c)]
}
