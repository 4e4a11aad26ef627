package notation_test

import (
	"strings"
	"testing"
)

const (
	empty4 = "8/8/8/8/"
	// Pawns on both fronts are about to promote, beside a black rook on e8.
	twoFronts = empty4 + "8/2PP4/4r3/2PP4/8/7k/8/8/8/K7 w - - 0 1"
	// The pawn and the bishop can both take on c3.
	pawnOrBishop = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
)

func TestSAN(t *testing.T) {
	for _, tt := range []struct{ name, surface, start, actions, want string }{
		{"mate", "plane", "", "f2f3 e7e5 g2g4 d8h4", "f3 e5 g4 Qh4#"},
		{"en passant", "plane", "", "e2e4 a7a6 e4e5 d7d5 e5d6", "e4 a6 e5 d5 exd6"},
		{"castling", "plane", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "e1g1 e8c8", "O-O O-O-O"},
		{"by file", "plane", "4k3/8/8/8/8/8/4K3/R6R w - - 0 1", "a1d1", "Rad1"},
		{"by rank", "plane", "4k3/8/8/R7/8/8/4K3/R7 w - - 0 1", "a1a3", "R1a3"},
		{"by both", "plane", "8/7k/8/8/8/Q7/8/Q1Q1K3 w - - 0 1", "a1b2", "Qa1b2"},
		{"a pinned rival does not count", "plane", "4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1", "b1c3", "Nc3"},
		{"a rival across the seam does", "cylinder", "4k3/p7/8/8/8/8/7N/2N1K3 w - - 0 1", "c1b3", "Ncb3"},
		{"rank 14 is not rank 1", "mobius", "R7/8/8/8/8/8/4k3/8/8/8/8/8/4K3/R7 w - - 0 1", "a14a7", "R14a7"},
		{"the rear pawns", "klein", "", "e14e12 d9d11 e12d11", "e12 d11 exd11"},
		{"a step through the mirror", "mobius", "p7/8/8/8/8/8/4k3/8/8/8/4K3/8/8/8 b - - 0 1", "a14h1n", "h1=N"},
		{"a step from either front", "mobius", twoFronts, "c9c8n", "c9c8=N"},
		{"a capture from either front", "mobius", twoFronts, "d7e8n", "d7xe8=N"},
	} {
		checkWritten(t, tt.name, view(t, "chess", tt.surface, tt.start, tt.actions), false, tt.want)
	}
}

func TestTypedChess(t *testing.T) {
	const castles = "r3k2r/8/8/8/8/8/6r1/R3K2R w KQkq - 0 1"
	for _, tt := range []struct{ start, typed, want string }{
		{"", "nf3,NF3,Ｎｆ３, N f3 ,Ng1-f3,g1f3,G1F3,♘f3,Nf3+!?", "g1f3"},
		{"", "b4,B4,b2b4,B2B4,b2-b4,Pb4", "b2b4"},
		{"", "b1c3,B1C3", "b1c3"},
		{"", "e5,Nd2,Bc4,exe4,de4", "unreachable"},
		{"", "Bg1f3", "wrong_piece"},
		{"", "e9", "off_board"},
		{"", ",hello,--,N", "bad_notation"},
		{pawnOrBishop, "bxc3,bc3", "b2c3"},
		{pawnOrBishop, "Bxc3,Bc3", "d2c3"},
		{pawnOrBishop, "bf4,BF4", "d2f4"},
		{"4k3/8/8/8/8/8/1P1B4/4K3 w - - 0 1", "bb4,BB4", "d2b4"},
		{pawnOrBishop, "BXC3", "ambiguous_move"},
		{pawnOrBishop, "c3", "unreachable"},
		{"4k3/8/8/8/8/2n5/1P6/4K3 w - - 0 1", "Bxc3", "unreachable"},
		{castles, "O-O-O,0-0-0,ooo,e1c1", "e1c1"},
		{castles, "0-0,Kf2", "king_exposed"},
		{castles, "Kc1", "unreachable"},
		{"4k3/8/8/8/8/8/K7/4R3 b - - 0 1", "O-O", "unreachable"},
		{"3k4/8/8/8/8/8/K7/4R3 w - - 0 1", "O-O", "unreachable"},
		{"4k3/8/8/8/8/8/4K3/R6R w - - 0 1", "Rd1", "ambiguous_move"},
		{"4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "king_exposed"},
		{"8/1P5k/8/8/8/8/8/4K3 w - - 0 1", "b8=B,b8b,B8B,b7b8b,b8(B)", "b7b8b"},
		{"8/1P5k/8/8/8/8/8/4K3 w - - 0 1", "b8", "needs_promotion"},
		{"8/7k/8/8/8/8/8/4K3 w - - 0 1", "Ke2", "game_over"},
	} {
		for typed := range strings.SplitSeq(tt.typed, ",") {
			checkTyped(t, view(t, "chess", "plane", tt.start, ""), typed, tt.want)
		}
	}
}
