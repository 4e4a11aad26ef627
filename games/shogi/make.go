package shogi

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Becomes returns the piece that will stand on m.To() once the legal move m is
// made: promoted if it promotes, and turned round if a seam turns it.
func (p *Position) Becomes(m Move) Piece {
	from := m.From()
	if from == surface.NoCell {
		return m.Dropped()
	}
	piece := p.squares[from]
	// A lance keeps to its file, so only a step or a jump can turn a piece.
	if p.board.spots[from].turning.Has(m.To()) && piece.Role().faces() {
		piece ^= downBit
	}
	if m.Promotes() {
		piece |= promotedBit
	}
	return piece
}

// Make plays m, which must be legal: it checks nothing.
func (p *Position) Make(m Move) {
	us, from, to := p.toMove, m.From(), m.To()
	placed, captured := p.Becomes(m), p.squares[to]
	var moved Piece
	key := p.Key() + pieceKey(placed, to)
	if from == surface.NoCell {
		p.hands[us][placed.Role()]--
		key -= handKey(us, placed.Role())
	} else {
		moved = p.squares[from]
		p.lift(moved, from)
		key -= pieceKey(moved, from)
	}
	if captured != 0 {
		p.lift(captured, to)
		p.hands[us][captured.Role()]++
		key += handKey(us, captured.Role()) - pieceKey(captured, to)
	}
	p.put(placed, to)
	p.toMove = opponent(us)
	p.history.push(key^turnKey, m, moved, captured, p.kingAttacked(p.toMove))
}

// Pass gives the turn away, as a search's null move does. The seat to move must
// not be in check. No repetition is counted across a pass.
func (p *Position) Pass() {
	p.toMove = opponent(p.toMove)
	p.history.push(p.Key()^turnKey, 0, 0, 0, false)
}

// Unmake takes back the last move or pass, of which there must be one.
func (p *Position) Unmake() {
	last := p.history.pop()
	p.toMove = opponent(p.toMove)
	if last.move == 0 {
		return
	}
	to := last.move.To()
	placed := p.squares[to]
	p.lift(placed, to)
	if last.moved == 0 {
		p.hands[p.toMove][placed.Role()]++
	} else {
		p.put(last.moved, last.move.From())
	}
	if last.captured != 0 {
		p.put(last.captured, to)
		p.hands[p.toMove][last.captured.Role()]--
	}
}

func (p *Position) put(piece Piece, c surface.Cell) {
	p.squares[c] = piece
	p.toggle(piece, c)
	if piece.Role() == King {
		p.kings[piece.Seat()] = c
	}
}

func (p *Position) lift(piece Piece, c surface.Cell) {
	p.squares[c] = 0
	p.toggle(piece, c)
}

func (p *Position) toggle(piece Piece, c surface.Cell) {
	stands, occupied := &p.stands[piece%pieceCodes], &p.occupied[piece.Seat()]
	*stands, *occupied = stands.xor(only(c)), occupied.xor(only(c))
}

// Key returns a hash of all that makes a position recur: the pieces with their
// facings, the hands and the seat to move.
func (p *Position) Key() uint64 { return p.history.now().key }

// A key is a sum of terms and not their exclusive or, so that a hand of any
// size is one term taken that many times. The seat to move is the top bit, which
// carries nowhere: to add it is to flip it.
const turnKey = 1 << 63

func pieceKey(piece Piece, c surface.Cell) uint64 {
	seed := game.SplitMix64(piece)<<16 | game.SplitMix64(c)
	return seed.Uint64()
}

func handKey(seat game.Seat, role Role) uint64 {
	return pieceKey(Piece(role), maxCells+surface.Cell(seat))
}

func (p *Position) wholeKey() uint64 {
	key := uint64(p.toMove) * turnKey
	for c := range p.board.Cells() {
		if p.squares[c] != 0 {
			key += pieceKey(p.squares[c], c)
		}
	}
	for seat := Sente; seat <= Gote; seat++ {
		for role := range Roles {
			key += uint64(p.hands[seat][role]) * handKey(seat, role)
		}
	}
	return key
}
