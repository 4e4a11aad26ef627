package baduk

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

func TestSelfPlayEndsInAgreementOnEveryBoard(t *testing.T) {
	for name, size := range smallBoards {
		p := must(baduk.Definition().New(game.Options{"surface": name, "size": size, "scoring": baduk.ScoreAgreed}, 0))
		seated := []*Player{New(1, 1), New(Levels, 2)}
		for p.Turn().Result == nil {
			seat, f := p.Turn().Seats[0], fieldOf(positionOf(p))
			action := must(seated[seat].Act(t.Context(), p.View(seat), game.Limits{Nodes: 40}))
			if c, err := f.board.Parse(action); err == nil && f.isEye(c) && !f.isFalseEye(c) {
				t.Errorf("%s: %s fills an eye in %s", name, action, p.Position())
			}
			if err := p.Apply(action); err != nil || len(p.Record().Actions) > 10*f.board.Len() {
				t.Fatalf("%s: %v after %q", name, err, p.Record().Actions)
			}
		}
		if actions := p.Record().Actions; !strings.HasPrefix(actions[len(actions)-2], baduk.DeadAction) || slices.Contains(actions, baduk.ResumeAction) {
			t.Errorf("%s: the players did not agree at once: %q", name, actions)
		}
	}
}

func TestOneAndTwoThreadsKillByTheVitalPointAcrossASeam(t *testing.T) {
	// White's three empty points are G5, and across the flipped seam A3 and B3.
	p := draw("mobius", baduk.ScoreBoard, 30.5, `
		X X X X X X X
		X . X . X O O
		X X X X X O .
		O O O X X O O
		. . O X . X X
		O O O X X X .
		X X X X . X X`)
	for _, threads := range []int{1, 2} {
		a := must(New(Levels, 1).Analyse(t.Context(), p.View(0), game.Limits{Nodes: 1000, Threads: threads}))
		if a.Action != "A3" || a.Score < 600 || a.Nodes != 1000 {
			t.Errorf("%d threads: %+v, want A3 and a win", threads, a)
		}
	}
}

func TestTheTreeIsKeptOnlyForTheSameGame(t *testing.T) {
	p, player := baduk.NewPosition(must(baduk.NewBoard("torus", 5))), New(Levels, 1)
	think := func(komi float64, playouts int64) []string {
		return must(player.Think(t.Context(), Request{Position: p, Komi: komi, Limits: game.Limits{Nodes: playouts}})).Line
	}
	for _, name := range think(7.5, 1000)[:2] {
		p.Make(must(p.Board().Parse(name)))
	}
	first := player.last
	if think(7.5, 4); player.last.root.visits < 20 {
		t.Errorf("the next search has only %v visits", player.last.root.visits)
	}
	player.last = first
	if think(0.5, 4); player.last.root.visits != 4 {
		t.Errorf("under another komi it has %v visits, not its own 4", player.last.root.visits)
	}
}

func TestWithNoTimeThePolicyMoves(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := draw("torus", baduk.ScoreBoard, 0.5, `
		. . . . .
		X X . . .
		O O X . .
		X X . . .
		. . . . .`)
	if a, err := New(Levels, 1).Think(ctx, Request{Position: positionOf(p)}); err != nil || a.Nodes != 0 || p.Check(0, a.Action) != nil || a.Action == baduk.PassAction {
		t.Errorf("Think = %+v, %v", a, err)
	}
	if _, err := New(Levels, 1).Act(ctx, p.View(0), game.Limits{}); !errors.Is(err, context.Canceled) {
		t.Errorf("Act returns %v, not the context's error", err)
	}
}

func TestALongGameGoesOnWithoutThePolicy(t *testing.T) {
	p := must(baduk.Definition().New(game.Options{"size": 5, "scoring": baduk.ScoreAgreed}, 0))
	for _, tt := range []struct {
		rounds  int
		learned bool
	}{{policy.MaxActions / 3, true}, {1, false}} {
		for _, action := range slices.Repeat([]string{"pass", "pass", "resume"}, tt.rounds) {
			if err := p.Apply(action); err != nil {
				t.Fatal(err)
			}
		}
		player, seat := New(Levels, 1), p.Turn().Seats[0]
		action := must(player.Act(t.Context(), p.View(seat), game.Limits{Nodes: 20}))
		if err := p.Check(seat, action); err != nil || (player.last.policy != instinct) != tt.learned {
			t.Errorf("after %d actions: %v, or the wrong policy", len(p.Record().Actions), err)
		}
	}
}

func TestRefusals(t *testing.T) {
	over := draw("plane", baduk.ScoreBoard, 0, settled, "pass", "pass")
	for code, view := range map[string]any{"game_over": over.View(0), "bad_view": 1} {
		if _, err := New(1, 0).Act(t.Context(), view, game.Limits{}); err == nil || game.AsRefusal(err).Code != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}
