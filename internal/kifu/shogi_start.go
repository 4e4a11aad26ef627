package kifu

import (
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/surface"
)

const evenGame = "平手"

// handicaps lists the squares that Gote, who then moves first, leaves empty.
var handicaps = map[string]string{
	"香落ち":   "1a",
	"右香落ち":  "9a",
	"両香落ち":  "1a 9a",
	"角落ち":   "2b",
	"飛車落ち":  "8b",
	"飛香落ち":  "8b 1a",
	"二枚落ち":  "8b 2b",
	"三枚落ち":  "8b 2b 1a",
	"四枚落ち":  "8b 2b 1a 9a",
	"五枚落ち":  "8b 2b 1a 9a 8a",
	"左五枚落ち": "8b 2b 1a 9a 2a",
	"六枚落ち":  "8b 2b 1a 9a 2a 8a",
	"左七枚落ち": "8b 2b 1a 9a 2a 8a 3a",
	"右七枚落ち": "8b 2b 1a 9a 2a 8a 7a",
	"八枚落ち":  "8b 2b 1a 9a 2a 8a 3a 7a",
	"十枚落ち":  "8b 2b 1a 9a 2a 8a 3a 7a 4a 6a",
}

// handicapStart returns the start of the named handicap, or else of an even game.
func handicapStart(b *shogi.Board, name string) shogi.Setup {
	setup := b.Start()
	for square := range strings.FieldsSeq(handicaps[name]) {
		c, _ := b.Parse(square) // every board has the squares above
		setup.Pieces[c], setup.ToMove = 0, shogi.Gote
	}
	return setup
}

// newPiece returns a piece that faces its owner's usual way, unless it is turned.
func newPiece(gote bool, kind notation.Kind, turned bool) shogi.Piece {
	seat, facing := shogi.Sente, surface.N
	if gote {
		seat = shogi.Gote
	}
	if gote != turned {
		facing = surface.S
	}
	return shogi.NewPiece(seat, kind.Role, kind.Promoted, facing)
}

// dealRest puts in a hand all the pieces but kings that are not yet used, as mating problems do.
func dealRest(setup *shogi.Setup, seat game.Seat) {
	var left [shogi.Roles]int
	for c, piece := range setup.Board.Start().Pieces {
		left[piece.Role()]++
		left[setup.Pieces[c].Role()]--
	}
	for role := shogi.Pawn; role < shogi.King; role++ {
		setup.Hands[seat][role] += max(left[role]-setup.Hands[shogi.Sente][role]-setup.Hands[shogi.Gote][role], 0)
	}
}
