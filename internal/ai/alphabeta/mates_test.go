package alphabeta_test

import (
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
)

// wins reports whether a seat can force a win within so many plies.
func wins(p position, seat game.Seat, plies int) bool {
	if result := p.Result(); result != nil || plies == 0 {
		return result != nil && result.Winner == seat
	}
	own := p.ToMove() == seat
	return own == slices.ContainsFunc(legalMoves(p), func(m alphabeta.Move) bool { return winsAfter(p, m, seat, plies-1) == own })
}

func winsAfter(p position, m alphabeta.Move, seat game.Seat, plies int) bool {
	p.Make(m.Code)
	defer p.Unmake()
	return wins(p, seat, plies)
}

// wantAcrossSeams checks that a player at level 3 and one at full strength both choose
// a good move, in a position where some moves are not good and all that are cross a seam.
func wantAcrossSeams(t *testing.T, b board, start string, good func(position, alphabeta.Move) bool) {
	t.Helper()
	played := b.after(start, "")
	p := b.open(played)
	all := legalMoves(p)
	answers := slices.DeleteFunc(slices.Clone(all), func(m alphabeta.Move) bool { return !good(p, m) })
	if len(answers) == len(all) || slices.ContainsFunc(answers, func(m alphabeta.Move) bool { return !alphabeta.OnlyAcrossSeams(p, m) }) {
		t.Errorf("%v: %s needs no seam", b, start)
	}
	for _, level := range []int{3, alphabeta.Levels} {
		action := must(b.player(level, 1).Act(t.Context(), view(played), game.Limits{Nodes: 2000}))
		if !good(p, moveNamed(p, action)) {
			t.Errorf("%v, level %d: %s in %s", b, level, action, start)
		}
	}
}

func TestForcedMatesAcrossSeams(t *testing.T) {
	for _, tt := range []struct {
		board board
		start string
		plies int
	}{
		{chessGame.on("cylinder"), "r5bk/p5pp/7N/8/8/8/8/4K3 w - - 0 1", 1},
		{chessGame.on("mobius"), "6pp/6rk/6pp/8/8/8/8/8/8/4K3/8/8/1N6/8 w - - 0 1", 1},
		{chessGame.on("torus"), "p5pp/r5rk/p5pp/8/8/8/8/8/8/4K3/8/8/6N1/8 w - - 0 1", 1},
		{chessGame.on("klein"), "8/2R5/N6K/5R2/8/8/8/8/8/8/8/8/7k/6R1 w - - 0 1", 3},
		{chessGame.on("genus2"), "8/R7/Q1K5/8/N7/8/8/8/8/8/8/8/1k6/8 w - - 0 1", 3},
		{shogiGame.on("torus"), "S7k/9/8K/G8/1G7/9/9/9/9/9/9/9/9/9/9/9/RS5G1/9 b - 1", 3},
		{shogiGame.on("klein"), "9/9/9/1G4S2/9/9/9/9/9/9/9/9/9/9/9/9/GR4K2/2S3G1k b - 1", 3},
		{shogiGame.on("genus2"), "S7k/9/8K/G8/1G7/9/9/9/9/9/9/9/9/9/9/9/RS5G1/9 b - 1", 3},
	} {
		wantAcrossSeams(t, tt.board, tt.start, func(p position, m alphabeta.Move) bool { return winsAfter(p, m, p.ToMove(), tt.plies-1) })
		p := tt.board.after(tt.start, "")
		a := must(tt.board.strongest().Think(t.Context(), view(p), nodes(20_000)))
		for _, action := range a.Line {
			if err := p.Apply(action); err != nil {
				t.Fatal(err)
			}
		}
		if result := p.Turn().Result; a.WinIn != tt.plies || result == nil || result.Winner != 0 {
			t.Errorf("%v: %+v ends in %v, want a win in %d", tt.board, a, result, tt.plies)
		}
	}
}

// In each the mover is in check, and is mated at once unless it answers across a seam.
func TestEvasionsAcrossSeams(t *testing.T) {
	for _, tt := range []struct {
		board board
		start string
	}{
		{chessGame.on("cylinder"), "2n5/K1R5/8/8/rk6/8/6q1/8 w - - 0 1"},
		{chessGame.on("mobius"), "1nK3q1/1R6/8/2k5/7r/8/8/8/8/8/8/8/8/8 w - - 0 1"},
		{chessGame.on("torus"), "n7/1R6/8/q4k2/2r5/8/8/8/8/8/8/8/K7/8 w - - 0 1"},
		{chessGame.on("klein"), "2q5/8/8/2r2r2/n7/8/8/8/8/8/8/8/8/5k1K w - - 0 1"},
		{chessGame.on("genus2"), "q7/5r2/K7/8/n5k1/8/8/8/8/8/8/8/r7/8 w - - 0 1"},
		{shogiGame.on("torus"), "6g2/g1k5K/2r6/9/2s6/9/9/9/9/9/9/9/9/9/9/9/7gs/9 b - 1"},
		{shogiGame.on("klein"), "g8/6kss/9/6r2/9/9/9/9/9/9/9/9/9/9/9/9/7gK/8g b - 1"},
		{shogiGame.on("genus2"), "6g2/g1k5K/2r6/9/2s6/9/9/9/9/9/9/9/9/9/9/9/7gs/9 b - 1"},
	} {
		wantAcrossSeams(t, tt.board, tt.start, func(p position, m alphabeta.Move) bool { return !winsAfter(p, m, 1, 1) })
	}
}
