package chess

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Make plays m, which must be a legal move. It checks nothing.
func (p *Position) Make(m Move) {
	us, from, to := p.toMove, m.From(), m.To()
	piece, taken, enPassant := p.At(from), p.At(to), p.enPassant
	p.beginPly(m, taken)
	if taken != 0 {
		p.toggle(taken, to)
		p.halfMoves, p.reversible = 0, 0
	}
	p.shift(us, piece.Role(), from, to)
	if lost := p.castling & (p.board.rightsLost[slot(from)] | p.board.rightsLost[slot(to)]); lost != 0 {
		p.key ^= keys.castling[p.castling] ^ keys.castling[p.castling&^lost]
		p.castling &^= lost
	}
	switch piece.Role() {
	case Pawn:
		p.halfMoves, p.reversible = 0, 0
		switch {
		case m.Promotion() != NoRole:
			p.toggle(piece, to)
			p.toggle(NewPiece(us, m.Promotion()), to)
		case to == enPassant:
			p.toggle(NewPiece(p.toMove, Pawn), p.board.ahead(p.toMove, to))
		case p.board.pawn(us, from).doubleStep().Has(to):
			p.offerEnPassant(p.board.ahead(us, from))
		}
	case King:
		p.army(us).king = to
		if c := p.board.castleOf(us, m); c != nil {
			p.shift(us, Rook, c.rook, c.rookTo)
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
	if m.Promotion() != NoRole {
		p.toggle(p.At(to), to)
		p.toggle(NewPiece(us, Pawn), to)
	}
	piece := p.At(to)
	p.shift(us, piece.Role(), to, from)
	if p.taken != 0 {
		p.toggle(p.taken, to)
	}
	switch piece.Role() {
	case Pawn:
		if to == enPassant {
			p.toggle(NewPiece(opponent(us), Pawn), p.board.ahead(opponent(us), to))
		}
	case King:
		p.army(us).king = from
		if c := p.board.castleOf(us, m); c != nil {
			p.shift(us, Rook, c.rookTo, c.rook)
		}
	}
}

// shift moves a man to an empty cell.
func (p *Position) shift(seat game.Seat, role Role, from, to surface.Cell) {
	piece := NewPiece(seat, role)
	p.cells[slot(from)], p.cells[slot(to)] = 0, piece
	p.army(seat).toggle(role, only(from).With(to))
	p.key ^= keys.of(piece, from) ^ keys.of(piece, to)
}

// toggle puts a piece on an empty cell, or takes it off again.
func (p *Position) toggle(piece Piece, c surface.Cell) {
	p.cells[slot(c)] ^= piece
	p.army(piece.owner()).toggle(piece.Role(), only(c))
	p.key ^= keys.of(piece, c)
}

func (a *army) toggle(role Role, cells Set) {
	men := &a.roles[role%roleKinds]
	*men, a.all = men.xor(cells), a.all.xor(cells)
}
