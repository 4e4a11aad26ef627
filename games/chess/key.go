package chess

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// keyParts holds a random number for each fact about a position. A position's
// key is the exclusive or of those that are true of it.
type keyParts struct {
	piece       [pieceKinds][maxCells]uint64
	enPassant   [maxCells]uint64
	castling    [allRights + 1]uint64
	blackToMove uint64
}

var keys = newKeyParts()

func newKeyParts() (parts keyParts) {
	var random game.SplitMix64
	fill := func(numbers []uint64) {
		for i := range numbers {
			numbers[i] = random.Uint64()
		}
	}
	for piece := range parts.piece {
		fill(parts.piece[piece][:])
	}
	fill(parts.enPassant[:])
	fill(parts.castling[:])
	parts.blackToMove = random.Uint64()
	return parts
}

func (k *keyParts) of(piece Piece, c surface.Cell) uint64 { return k.piece[piece%pieceKinds][slot(c)] }

// Key returns a hash of what makes two positions the same: the men, the side to
// move, the castling rights, and the en passant square if that capture is legal.
func (p *Position) Key() uint64 { return p.key }
