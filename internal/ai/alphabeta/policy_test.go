package alphabeta_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

func TestPolicyMovesWhenNoIterationFinishes(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, b board) {
		v, g, learned := view(b.melee()), b.strongest().Game(), policy.Load(t.Context(), b.Name, b.surface)
		moves := must(g.Subject(1, policy.Course{}).Describe(v))
		want := slices.MaxFunc(moves, func(x, y policy.Move) int { return cmp.Compare(learned.Score(x.Features), learned.Score(y.Features)) })
		if got := must(b.strongest().Analyse(t.Context(), v, game.Limits{Time: -1})); got.Action != want.Action || got.Nodes != 0 {
			t.Errorf("got %+v, want %s at once", got, want.Action)
		}
	})
}

func TestLevelOneDrawsFromThePolicy(t *testing.T) {
	// The bishop can take a pawn across the seam.
	v := view(chessGame.on("cylinder").after("4k3/2ppp3/8/8/7p/B7/2PPPP2/3K4 w - - 0 1", ""))
	drawn := map[string]int{}
	for seed := range uint64(200) {
		a := must(chessGame.player(1, seed).Think(t.Context(), v, alphabeta.Request{InPlay: true}))
		if drawn[a.Action]++; a.Nodes != 0 {
			t.Fatalf("it searched %d nodes", a.Nodes)
		}
	}
	if taken := drawn["a3h4"]; taken < 100 || taken == 200 {
		t.Errorf("want the pawn taken mostly, but not always: %v", drawn)
	}
	only := alphabeta.Request{InPlay: true, Only: []string{"c2c3"}}
	if a := must(chessGame.player(1, 0).Think(t.Context(), v, only)); a.Action != "c2c3" {
		t.Errorf("it played %s, which it was not offered", a.Action)
	}
}

func TestPlayGoesOnWithoutThePolicy(t *testing.T) {
	b := shogiGame.on("plane")
	g := b.strongest().Game()
	searches := func(p *alphabeta.Player, played *game.Playthrough) bool {
		a := must(p.Think(t.Context(), view(played), alphabeta.Request{InPlay: true}))
		if err := played.Check(played.Turn().Seats[0], a.Action); err != nil {
			t.Error(err)
		}
		return a.Nodes > 0
	}
	missing, outdated := g, g
	missing.Name, outdated.Features = "no such game", g.Features+1
	for why, p := range map[string]*alphabeta.Player{
		"no file": alphabeta.New(&missing, 1, 0), "other features": alphabeta.New(&outdated, 1, 0), "unaided": b.player(1, 0).Unaided(),
	} {
		if !searches(p, b.after("", "")) {
			t.Errorf("%s: level 1 did not search", why)
		}
	}

	// Two kings wander, and never come to a position for the fourth time.
	const start = "4k4/9/9/9/9/9/9/9/4K4 b - 1"
	var random game.SplitMix64
	var actions []string
	for p := b.open(b.after(start, "")); len(actions) <= policy.MaxActions; {
		moves := legalMoves(p)
		code := moves[random.Below(len(moves))].Code
		if p.Make(code); p.Result() != nil {
			p.Unmake()
		} else {
			actions = append(actions, p.Action(code))
		}
	}
	after := func(n int) *game.Playthrough { return b.after(start, strings.Join(actions[:n], " ")) }
	if searches(b.player(1, 0), after(policy.MaxActions)) || !searches(b.player(1, 0), after(policy.MaxActions+1)) {
		t.Error("want the policy to play up to 4,096 actions, and the search after that")
	}
}

func TestTeacherSeesTheReply(t *testing.T) {
	g := chessGame.strongest().Game()
	for start, want := range map[string]int{
		"6k1/5ppp/8/n7/8/8/5PPP/R5K1 w - - 0 1":   policy.BestOdds, // the rook wins a knight
		"4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w - - 0 1": 0,               // but here it must guard the back rank
	} {
		moves := must(g.Subject(2, policy.Course{}).Teach(t.Context(), view(chessGame.on("plane").after(start, "")), 0))
		if got := moves[slices.IndexFunc(moves, func(m policy.Move) bool { return m.Action == "a1a5" })].Share; got != want {
			t.Errorf("%s: the capture's share is %d, want %d", start, got, want)
		}
	}
}
