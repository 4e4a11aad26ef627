package shogi_test

import (
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/peer"
	"github.com/tabletope/tabletope/surface"
)

// sightings counts the rare things that a comparison met, to show that it tested them.
type sightings struct{ pawnMates, noMoves, twoRouteChecks int }

func TestRandomGamesAgreeWithTheReference(t *testing.T) {
	for _, name := range surfaces {
		ply := 0
		playAtRandom(opening(t, name), 1, 200, func(p *shogi.Position) {
			if ply++; ply%8 == 0 || p.InCheck() {
				compare(t, p, &sightings{})
			}
		})
	}
}

func TestRandomSetupsAgreeWithTheReference(t *testing.T) {
	for _, name := range surfaces {
		var seen sightings
		for seed := range uint64(120) {
			compare(t, scatter(t, name, seed), &seen)
		}
		if seen.pawnMates == 0 || seen.noMoves == 0 || (seen.twoRouteChecks == 0) != (name == "plane") {
			t.Errorf("%s: the set-ups met only %+v", name, seen)
		}
	}
}

func FuzzAgreementWithTheReference(f *testing.F) {
	f.Add(uint64(1 << 32))
	f.Fuzz(func(t *testing.T, seed uint64) {
		for _, name := range surfaces {
			compare(t, scatter(t, name, seed), &sightings{})
		}
	})
}

func TestLegalMovesAgreeWithFairyStockfish(t *testing.T) {
	fairy := peer.FairyStockfish(t, "shogi")
	check := func(p *shogi.Position) {
		want := slices.DeleteFunc(fairy.LegalMoves(p.String()), func(action string) bool {
			// The peer lists a pawn drop that mates, so ask it whether this one does.
			if _, err := p.ParseMove(action); codeOf(err) != "pawn_drop_mate" {
				return false
			}
			after := p.Setup()
			to, _ := p.Board().Parse(action[2:])
			after.Pieces[to] = shogi.NewPiece(p.ToMove(), shogi.Pawn, false, []surface.Dir{surface.N, surface.S}[p.ToMove()])
			after.ToMove = 1 - after.ToMove
			return len(fairy.LegalMoves(after.String())) == 0
		})
		if got := legal(p); !slices.Equal(got, want) {
			t.Fatalf("%s:\nours   %v\ntheirs %v", p, got, want)
		}
	}
	check(fromSFEN(t, "plane", "8k/9/7+R1/9/9/9/9/9/K8 b P 1"))
	for seed := range uint64(3) {
		playAtRandom(opening(t, "plane"), seed, 150, check)
	}
}

// scatter returns a random legal position. Some are crowded, some are mostly
// sliders, in some one side has nearly everything, and some lack a king.
func scatter(t *testing.T, name string, seed uint64) *shogi.Position {
	b, random := board(t, name), game.SplitMix64(seed)
	for {
		r := reference{name, shogi.Setup{Board: b, Pieces: make([]shogi.Piece, b.Len()), ToMove: game.Seat(random.Below(2))}}
		put := func(seat game.Seat, role shogi.Role) {
			facing := []surface.Dir{surface.N, surface.S}[seat]
			if r.closed() && random.Below(2) == 0 {
				facing = facing.Reverse()
			}
			piece, at := shogi.NewPiece(seat, role, random.Below(4) == 0, facing), place{random.Below(9), random.Below(b.Height()), 1}
			if !r.dead(piece, at) && !r.doubled(piece, at) {
				r.Pieces[at.cell()] = piece
			}
		}
		slidersOnly, senteShare := random.Below(3) == 0, []int{1, 8, 8, 15}[random.Below(4)]
		for range 4 + random.Below(b.Len()/3) {
			seat, role := shogi.Gote, shogi.Pawn+shogi.Role(random.Below(7))
			if random.Below(16) < senteShare {
				seat = shogi.Sente
			}
			if slidersOnly {
				role = []shogi.Role{shogi.Lance, shogi.Bishop, shogi.Rook}[random.Below(3)]
			}
			put(seat, role)
		}
		for seat := range game.Seat(2) {
			r.Hands[seat][shogi.Pawn] = random.Below(3)
			r.Hands[seat][1+random.Below(7)] += random.Below(2)
			if random.Below(10) > 0 {
				put(seat, shogi.King)
			}
		}
		waiting := r
		waiting.ToMove = 1 - r.ToMove
		p, err := shogi.NewPosition(r.Setup)
		switch exposed := waiting.checks() > 0; {
		case err == nil && !exposed:
			return p
		case codeOf(err) != "start_in_check" || !exposed:
			t.Fatalf("%s %s: %v, and the waiting king's exposure is %v", name, r.Setup, err, exposed)
		}
	}
}
