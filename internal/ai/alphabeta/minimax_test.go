//go:build !race

// These tests search long on one goroutine, where the race detector has nothing to find.

package alphabeta_test

import (
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/players"
)

// minimax tries every move to a depth, and past it every capture and every
// answer to a check. It has no window and no table, and the rules say when the game is over.
//
// On a ring, checks can answer checks without end, so it gives up when it has no nodes left.
func minimax(p position, depth, ply int, left *int) int {
	if *left--; *left < 0 || depth < -alphabeta.MaxAdded {
		*left = -1
		return 0
	}
	switch result := p.Result(); {
	case result == nil:
	case result.Winner == game.NoSeat:
		return 0
	case result.Winner == p.ToMove():
		return search.WinAt(ply)
	default:
		return -search.WinAt(ply)
	}
	best, moves := -search.Infinity, p.AppendCaptures(nil)
	if depth > 0 || p.InCheck() {
		moves = p.AppendQuiets(moves)
	} else if best = p.Evaluate(); depth <= -alphabeta.AddedForCaptures {
		return best
	}
	for _, m := range moves {
		p.Make(m.Code)
		best = max(best, -minimax(p, depth-1, ply+1, left))
		p.Unmake()
	}
	return best
}

const patience = 100_000

// solved scatters men until minimax can score them within its patience.
func (b board) solved(random *game.SplitMix64, men string, depth int) (*game.Playthrough, int) {
	for {
		played, left := b.scatter(random, men), patience
		if score := minimax(b.open(played), depth, 0, &left); left >= 0 {
			return played, score
		}
	}
}

func TestUnprunedSearchEqualsMinimax(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, b board) {
		var random game.SplitMix64
		for _, tt := range map[string][]struct {
			men   string
			depth int
		}{
			"chess": {{"KRNPkbnp", 1}, {"KQkrn", 1}, {"KRPknp", 2}, {"KBPkn", 2}, {"KNPkp", 3}, {"KPk", 4}},
			"shogi": {{"KRGkbs", 1}, {"KSNkgl", 1}, {"KLkn", 2}, {"KGks", 2}, {"KSk", 3}, {"Kk", 5}},
		}[b.Name] {
			played, want := b.solved(&random, tt.men, tt.depth)
			p, got := b.open(played), must(b.strongest().Think(t.Context(), view(played), alphabeta.Exhaustive(tt.depth)))
			p.Make(moveNamed(p, got.Action).Code)
			if chosen := -minimax(p, tt.depth-1, 1, new(patience)); got.Score != want || chosen != want {
				t.Errorf("%s at depth %d: %s scores %d and is worth %d, want %d", played.Position(), tt.depth, got.Action, got.Score, chosen, want)
			}
		}
	})
}

// However much is pruned, a reported win is a proof.
func TestReportedWinsAreForced(t *testing.T) {
	for _, tt := range []struct {
		board board
		men   string
	}{{chessGame.on("cylinder"), "KQRNkrp"}, {chessGame.on("mobius"), "KQRRkn"}, {shogiGame.on("plane"), "KRGGSkp"}} {
		var random game.SplitMix64
		for proofs := 0; proofs < 4; {
			p := tt.board.scatter(&random, tt.men)
			if a := must(tt.board.player(3, 1).Analyse(t.Context(), view(p), game.Limits{Nodes: 2000})); a.WinIn == 3 {
				if root := tt.board.open(p); !winsAfter(root, moveNamed(root, a.Action), 0, 2) {
					t.Errorf("%v: %s does not win in %s", tt.board, a.Action, p.Position())
				}
				proofs++
			}
		}
	}
}

func TestMatesABareKing(t *testing.T) {
	for _, start := range []string{"8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "8/8/8/4k3/8/8/8/KR6 w - - 0 1"} {
		for _, level := range []int{3, alphabeta.Levels} {
			p := chessGame.on("plane").after(start, "")
			seated := []game.Player{chessGame.player(level, 1), chessGame.player(alphabeta.Levels, 2)}
			if result := must(players.Play(t.Context(), p, game.Limits{Nodes: 3000}, seated...)); result.Winner != 0 {
				t.Errorf("level %d from %s: %s", level, start, result.Reason)
			}
		}
	}
}
